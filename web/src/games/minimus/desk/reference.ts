import { section } from "@shell";

export const deskReference = [
  section(
    "theme",
    "Choosing a theme",
    [
      "The theme says what the story is about. The GM sets it, with the players' help, before anyone picks a role.",
      "In the survey, each player names two films that they enjoyed and says why. The group borrows from all of them.",
      "In the auction, everybody has ten tokens, the GM too. One token adds a location, a person, an event or a relationship to the story. Further tokens push its importance up or down.",
    ],
    [
      "A new element has importance 1, and each token moves that by one. Bids are open and in no set order. At 0 or less the table has voted it out. Either step can be skipped.",
    ],
  ),
  section(
    "map",
    "The relationship map",
    [
      "The map shows everyone who matters. A thick line is a tie of blood, a medium line is romance and a thin line is association. A blue arrow points at someone liked, and a red arrow at someone disliked.",
      "Each player starts it with their character and three people. Then the players join their people to one another's, until half the party or more is joined up.",
      "News, favours and grudges travel along these lines. Fill in the reason for an arrow when it comes up in play.",
    ],
    [
      "A dislike is also dashed and barbed, so that colour is never needed. The same name on two sheets means the same person.",
      "You may draw any link that touches one of your own people, but how another player's character feels is for that player to say. Drag one person onto another to link them. Anyone may drag people to a free place, or move them with the arrow keys. Only you can read or export your notes.",
      "A sheet says what the map says: erasing a link, or merging two people, changes the sheet too. Outside a play session, changes show on the map but stay out of the players' log.",
    ],
  ),
  section(
    "antagonist",
    "The antagonist and the GM's layer",
    [
      "The GM's map has the antagonist in the middle, with goals and people of their own. Some of those goals should clash with the characters' goals, and some of those people should be linked to the characters' people.",
    ],
    [
      "The GM reveals people, links and goals one at a time, and can hide again anyone who is on no sheet. A link to a hidden person is hidden too. A secret link can lie over an open one, and replaces it when it is revealed.",
      "The antagonist may be someone whom the players already know. They stay in their usual place on the players' map until they are unmasked.",
    ],
  ),
  section(
    "plot",
    "The plot and its W",
    [
      "A plot usually runs for three to ten play sessions, and its fortunes trace a W. Introductions and a first problem lead down to a low point, and a cut scene shows who is to blame. The characters take heart and climb. With victory near, the antagonist does something desperate and they fall again. The last climb ends in the climax.",
      "Players would avoid the falls if nothing paid for them, so offer bennies on the way down. Build the finale from the characters' goals.",
    ],
    ["We call the four strokes Trouble, Hope, Disaster and Climax."],
  ),
  section(
    "scene-cards",
    "Scene cards",
    [
      "A scene lasts 20 to 45 minutes. Have three or four cards ready for each hour, and one for each player in every play session. Give the antagonist one card in three, in which underlings report what the characters have done.",
      "A card has six parts. The establishing shot gives the place and the situation. The protagonist is who the scene is for, with what they want. The problem is the reason for the scene, and the obstacle keeps it from being easy. The map dynamic is what changes on the map. The tensioner is how the scene ends.",
    ],
    [
      "A title alone is enough to play a card. The players see its title and what you wrote under Read aloud, and at the end its closing question with the outcome. Its people come on ready to roll, and its characters ask the clarifying questions, which a cut scene skips. A flaw ticked on the card pays its bennie when you spring it.",
    ],
  ),
  section(
    "outcomes",
    "Ending a scene",
    [
      "A scene is over once its problem is settled. Until the story's end, the answer to “did it work?” is “No”, “No, and furthermore…” or “Yes, but…”. Write two of each of the last two beforehand, and pick the one that fits.",
      "An outcome points to the next card, through the same people or by a cut. End scenes on a cliffhanger when you can, and every play session on one.",
    ],
    [
      "Picking an outcome makes the card's changes to the map and the outcome's own. The GM may reword it first, leave the map alone, or cut away with no answer. A scene that ends any other way still makes the card's own changes.",
    ],
  ),
  section(
    "story-check",
    "The story check",
    [
      "Connect half of the characters or more. Give every player a scene and a fair share of the spotlight. Touch a third of the goals in each play session. Drop any scene that has no problem or leaves the map as it was. Use the flaws.",
    ],
    [
      "The check only ever hints, and any hint can be dismissed. A light card, which is a few words and some people, is not faulted for what it leaves out. The check calls the spotlight small when a character leads a third as many scenes as another, or fewer. It accepts from one antagonist scene in five to one in two.",
    ],
  ),
  section("gm-advice", "Running the game", [
    "What makes a good story outranks what is realistic. When a player's idea would be fun, agree to it. Who likes whom matters more than who would win a fight.",
    "A good flaw forces a choice. Prefer an enemy who cannot simply be killed, such as a creditor, or else a compulsion, a bad name or one particular kind of bad luck.",
    "Save the second secret until you have watched the character in play. Resolving a flaw or a secret can finish a character's story, so ask the player whether they want a new flaw.",
    "Watch for anyone who looks bored, and write the next card for them.",
  ]),
];
