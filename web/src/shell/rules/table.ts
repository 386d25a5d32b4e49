import type { RuleSection } from "./section";

/** How the table itself works, whatever the game. */
export const TABLE_RULES: RuleSection[] = [
  {
    id: "table-seats",
    title: "Seats and links",
    paragraphs: [
      "An invite link and a name get you a seat. This browser remembers it, and the home page lists it.",
      "To move to another device, open Seats, choose yours and show its recovery link. If you have lost your seat, the host can show you a new link.",
      "Several people can share one device: add a seat under Seats, then switch at the top of the page. An hourglass marks each seat that play is waiting for.",
      "With Follow the turn switched on in the menu, the screen goes to that seat by itself. It starts on in a sample, and in a game without secrets.",
      "A TV link shows only what everyone may know.",
    ],
  },
  {
    id: "table-waiting",
    title: "Waiting for someone",
    paragraphs: [
      "The line at the top says who play is waiting for. Tap it to see every wait.",
      "From there the host can move on without them, or act for their seat. The log says when the host has stood in.",
    ],
  },
  {
    id: "table-undo",
    title: "Undo",
    paragraphs: [
      "Undo takes back the whole of the last action, and says which that is. Its lines stay in the log, struck through.",
      "You can undo your own action at once if it rolled and revealed nothing. Otherwise the GM, or your opponents, must agree.",
    ],
  },
  {
    id: "table-dice",
    title: "Real dice",
    paragraphs: [
      "Switch on Real dice in the table's menu to roll your own. Each time, a pad says whose roll it is and what for; tap the faces that came up.",
      "A pencil marks those dice in the log. “Roll for me” lets the screen finish one action. The host can enter dice for anyone.",
    ],
  },
  {
    id: "table-chat",
    title: "Chat, free rolls and secrets",
    paragraphs: [
      "Start a message with /r, /roll or !r to roll dice, as in /r 2d6+1 or /r 4d6kh3. The dice tray rolls one die in a tap.",
      "With the crossed-out eye switched on, a message or a roll reaches only you and the host.",
    ],
  },
  {
    id: "table-offline",
    title: "Losing the connection",
    paragraphs: [
      "The server saves every action before it answers. A reload keeps your seat and anything half typed.",
      "What you do while offline is sent when the connection returns, and tapping the same thing twice counts once. Actions that have waited over an hour are dropped.",
    ],
  },
];
