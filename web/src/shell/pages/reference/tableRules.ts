import type { RuleSection } from "../../contract";

/** How the table itself works, whatever the game. */
export const TABLE_RULES: RuleSection[] = [
  {
    id: "table-seats",
    title: "Seats and links",
    paragraphs: [
      "An invite link, or the table's code and the host's yes, get you a seat. This browser remembers it, and the home page lists it.",
      "On a new device, open the invite or type the code, and tap your name under “I was here before”. Or open Seats on the old one, choose yours and show its recovery link.",
      "Several people can share one device: add a seat under Seats, then switch at the top of the page. An hourglass marks whoever we are waiting for.",
      "With Follow the turn switched on in the menu, the screen goes to that seat by itself. It starts on in a sample, and in a game without secrets.",
      "A TV shows only what everyone may know, and the log says when one is added. Its buttons appear when you touch it, move its mouse or press a key.",
      "When the host removes a seat, the links and seats that it made stop working, and the invite is replaced unless the host says otherwise.",
    ],
  },
  {
    id: "table-waiting",
    title: "Waiting for someone",
    paragraphs: [
      "The line at the top says who we are waiting for. Tap it to see all of them.",
      "From there the host can move on without them, or play for them. The log says when the host has.",
    ],
  },
  {
    id: "table-undo",
    title: "Undo",
    paragraphs: [
      "Undo takes back the whole of the last action, and says which that is. If it rolled dice, its lines stay in the log, struck through. If not, only its maker and the host still see them. Private notes are never undone.",
      "You can undo your own action at once if it rolled and revealed nothing. Otherwise the GM, or your opponents, must agree.",
      "After an undo, Redo puts the action back with the same dice, until anything else is played.",
    ],
  },
  {
    id: "table-dice",
    title: "Real dice",
    paragraphs: [
      "Switch on Real dice in the table's menu to roll your own. Each time, a pad says whose roll it is and what for; tap the faces that came up.",
      "A pencil marks those dice in the log. “Roll for me” lets the screen finish one action. The host can enter dice for anyone.",
      "A die that has fallen stands. It reaches the log even if the action is cancelled, and until it lands nobody can choose anything that would change it.",
    ],
  },
  {
    id: "table-chat",
    title: "Chat, free rolls and secrets",
    paragraphs: [
      "Start a message with /r, /roll or !r to roll dice, as in /r 2d6+1 or /r 4d6kh3. Words after the dice are a label, and /r 6#4d6kh3 rolls six times. The dice tray rolls one die in a tap.",
      "The box shows how a roll was read, and who will see it, before you send it. A slash command that it does not know stays in the box.",
      "With the crossed-out eye switched on, a message or a roll reaches only you and the host. So does a roll that starts with /gmroll or /gr.",
      "To whisper, tap To and choose who it is for, or type /w Ann and your words. Nobody else can read it, not even the host. Reply answers it in one tap.",
    ],
  },
  {
    id: "table-journal",
    title: "The journal and handouts",
    paragraphs: [
      "The Journal, in the table's menu, keeps the story, open threads and every handout that you were shown. Its search also covers the notes that you can read.",
      "Add a line to the story there, or tap a line of the log and then its star. A secret that is starred stays as secret as it was.",
      "The host can write each evening's recap, keep threads that are private until shown, and show a picture or a text to everyone, the TV or chosen seats.",
    ],
  },
  {
    id: "table-taps",
    title: "Double taps",
    paragraphs: [
      "A double tap acts once, and a button that has just appeared, moved or changed waits a moment before it takes a tap. To do a thing twice, pause between the taps.",
      "Every tap counts on plus and minus buttons, and on the dice pad within one roll.",
    ],
  },
  {
    id: "table-offline",
    title: "Losing the connection",
    paragraphs: [
      "The server saves every action before it answers. A reload keeps your seat and anything half typed.",
      "What you do while offline is sent when the connection returns, in order. The same action twice in a row counts once, but every line of chat and every free roll counts. Actions that have waited over an hour are dropped.",
      "If the table then refuses something that you typed, it comes back to its box with the reason.",
    ],
  },
];
