// Written by scripts/client_types.py. Do not edit.
export type ScoreChance = { score: number; mod: number; chance: string; at_least: string; best_of_six: string };
export type ScoreView = { dice: number[]; raised: number | null; score: number; mod: number };
export type ScoresAnswer = { rows: ScoreChance[]; mean: string; roll: ScoreView | null };
export type Names = { person: string; place: string };
export type Verdict = { fights: number; wins: number; falls: number; deaths: number; stalemates: number; rounds: number[]; judged_for: string };
export type GroupView = { count: number; name: string; family: "bat" | "bear" | "beast" | "bell" | "boar" | "crab" | "crow" | "demon" | "dragon" | "drowned" | "eel" | "fish" | "ghost" | "goblin" | "golem" | "heron" | "hound" | "king" | "knight" | "moth" | "ooze" | "person" | "plant" | "rat" | "serpent" | "skeleton" | "spider" | "tentacle" | "toad" | "troll" | "wave" | "wisp" | "witch" | "worm"; picture: string; level: number; size: number; numbers: string; traits: string[]; notes: string; unseen: boolean };
export type Suggestion = { line: string; groups: GroupView[]; grade: "deadly" | "easy" | "fair" | "hard" | "hopeless"; victory: number; falls: number; fights: number; judged_for: string };
export type Modifier = { name: string; value: number };
export type BonusView = { total: number; parts: Modifier[] };
export type AbilityView = { dice: number[]; raised: number | null; score: number; mod: number; ability: "charisma" | "constitution" | "dexterity" | "intelligence" | "strength" | "wisdom"; check: BonusView };
export type PowerView = { id: "dawn_hymn" | "final_cut" | "fireburst" | "frost_lance" | "heal" | "heartseeker" | "inspire" | "judgement" | "mighty_blow" | "ordeal" | "pinning_shot" | "shield_bash" | "shield_wall" | "smite" | "stone_stance" | "tempest" | "volley" | "whirlwind"; name: string; text: string; level: number | null; targets: number; uses: number; left: number; returns: "breather" | "fight" };
export type SheetView = { hero_class: "cleric" | "dwarf" | "elf" | "fighter" | "paladin" | "wizard"; level: number; max_hp: number; attack: BonusView; armor_class: BonusView; save: BonusView; attack_name: string; basic: string; dice: number; die: number; extra_damage: BonusView; talent: string; powers: PowerView[]; corrected: boolean };
export type MoveView = { id: "basic" | "final_cut" | "fireburst" | "frost_lance" | "heartseeker" | "judgement" | "mighty_blow" | "ordeal" | "pinning_shot" | "shield_bash" | "smite" | "tempest" | "volley" | "whirlwind"; bonus: BonusView; slots: number; takes: Record<string, number> };
export type ThingView = { id: string; holder: string; name: string; label: string; count: number; look: "armor" | "charm" | "keepsake" | "money" | "remedy" | "weapon"; effect: string; outdone: string; notes: string; line: string };
export type HeroView = { id: string; name: string; seat: string; about: string; picture: string; initials: string; plays: boolean; can_rebuild: boolean; abilities: AbilityView[]; sheet: SheetView | null; hp: number; health: "dead" | "dying" | "stable" | "up"; failures: number; conditions: ("hindered" | "stunned" | "weakened")[]; blessed: boolean; stances: string[]; away: boolean; standing: boolean; awaits_damage: boolean; to_act: boolean; acted: boolean; cleaving: boolean; moves: MoveView[]; things: ThingView[] };
export type ClassRules = { hit_points: number; armor: number; die: number; shoots: boolean };
export type ClassView = { id: "cleric" | "dwarf" | "elf" | "fighter" | "paladin" | "wizard"; ability: "charisma" | "constitution" | "dexterity" | "intelligence" | "strength" | "wisdom"; specialty: string; rules: ClassRules; talent: string; powers: PowerView[]; taken_by: string | null };
export type Scene = { title: string; text: string; picture: string; backdrop: "cave" | "crypt" | "forest" | "hall" | "inn" | "lake" | "marsh" | "mountain" | "none" | "road" | "ruin" | "temple" | "tower" | "town" | "village"; night: boolean };
export type Told = { kind: "answer" | "choice" | "failure" | "news" | "read" | "success" | "treasure"; text: string; about: string };
export type QuestionView = { id: string; text: string; answers: string[]; hero: string };
export type OptionView = { label: string; heroes: string[]; mine: boolean };
export type Visit = { title: string; session: number; deeds: string[] };
export type StoryView = { title: string; premise: string; evening: string; recap: string; told: Told[]; question: QuestionView | null; options: OptionView[]; trail: Visit[]; closed: boolean; ending: string };
export type FightView = { name: string; round: number; first: "heroes" | "monsters"; steps: ("events" | "heroes" | "monsters")[]; step: "events" | "heroes" | "monsters"; outcome: "lost" | "won" | null };
export type MonsterView = { id: string; name: string; label: string; picture: string; family: "bat" | "bear" | "beast" | "bell" | "boar" | "crab" | "crow" | "demon" | "dragon" | "drowned" | "eel" | "fish" | "ghost" | "goblin" | "golem" | "heron" | "hound" | "king" | "knight" | "moth" | "ooze" | "person" | "plant" | "rat" | "serpent" | "skeleton" | "spider" | "tentacle" | "toad" | "troll" | "wave" | "wisp" | "witch" | "worm"; level: number; size: number; hp: number; max_hp: number; attack: number; special_attack: number; armor_class: number; save: number; dice: number; die: number; conditions: ("hindered" | "stunned" | "weakened")[]; out_of_reach: boolean; challenged: boolean };
export type Odds = { modifiers: Modifier[]; bonus: number; target: number; needs: number; chance: string };
export type RollView = { command: "answer_check" | "death_check" | "defend" | "monster_recovery" | "recover"; id: string; hero: string; title: string; stakes: string; odds: Odds; fells: string | null };
export type HitView = { id: string; hero: string; source: string; damage: string };
export type NoteView = { id: string; title: string; text: string; picture: string; author: string; secret: boolean; can_edit: boolean };
export type Legend = { name: string; hero_class: "cleric" | "dwarf" | "elf" | "fighter" | "paladin" | "wizard"; level: number; campaign: number; died: boolean; picture: string };
export type HeroRules = { extra_dice: number; attack: number; save: number };
export type Classes = { fighter: ClassRules; dwarf: ClassRules; elf: ClassRules; wizard: ClassRules; cleric: ClassRules; paladin: ClassRules };
export type TalentRules = { guards: number; blessing: number; challenge_die: number };
export type MonsterRules = { hit_points: number[]; dice: number[]; die: number; attack: number; special_attack: number; armor_class: number; save: number; special_percent: number };
export type CheckRules = { target: number; easy: number; hard: number };
export type ConditionRules = { hindered: number; weakened_percent: number; recovery: number };
export type DyingRules = { stable: number; failures: number };
export type RestRules = { breathers: number; percent: number; heal_between_sessions: boolean };
export type Strike = { uses: number[]; returns: "breather" | "fight"; targets: number; times: number; die: number; bonus: number; half_on_miss: boolean; condition: "hindered" | "none" | "stunned" | "weakened" };
export type Aid = { uses: number[]; returns: "breather" | "fight"; amount: number };
export type Powers = { mighty_blow: Strike; whirlwind: Strike; final_cut: Strike; shield_bash: Strike; shield_wall: Aid; stone_stance: Aid; volley: Strike; pinning_shot: Strike; heartseeker: Strike; fireburst: Strike; frost_lance: Strike; tempest: Strike; heal: Aid; inspire: Aid; dawn_hymn: Aid; smite: Strike; ordeal: Strike; judgement: Strike };
export type HouseRules = { heroes: HeroRules; classes: Classes; talents: TalentRules; monsters: MonsterRules; checks: CheckRules; conditions: ConditionRules; dying: DyingRules; rest: RestRules; powers: Powers };
export type ComputerView = { gm: boolean; monsters: boolean; heroes: string[]; pace: "fast" | "normal" | "slow"; paused: boolean };
export type Targets = { attack: number; special_attack: number; armor_class: number; save: number };
export type GmMonsterView = { id: string; name: string; label: string; picture: string; family: "bat" | "bear" | "beast" | "bell" | "boar" | "crab" | "crow" | "demon" | "dragon" | "drowned" | "eel" | "fish" | "ghost" | "goblin" | "golem" | "heron" | "hound" | "king" | "knight" | "moth" | "ooze" | "person" | "plant" | "rat" | "serpent" | "skeleton" | "spider" | "tentacle" | "toad" | "troll" | "wave" | "wisp" | "witch" | "worm"; level: number; size: number; hp: number; max_hp: number; attack: number; special_attack: number; armor_class: number; save: number; dice: number; die: number; conditions: ("hindered" | "stunned" | "weakened")[]; out_of_reach: boolean; challenged: boolean; special: string; inflicts: "hindered" | "none" | "stunned" | "weakened"; has_special: boolean; notes: string; hidden: boolean; arrives: number; in_sight: boolean; unhindered: Targets; namesakes: number; when: string };
export type Term = { name: string; negated?: boolean; scene?: boolean };
export type Effect = { id: string; name: string; round: number; repeats: boolean; target: number; dice: number; die: number; inflicts: "hindered" | "none" | "stunned" | "weakened"; typed: boolean; when: Term[][] };
export type EncounterView = { id: string; name: string; notes: string; text: string; picture: string; monsters: GmMonsterView[]; effects: Effect[]; played: boolean; backdrop: "cave" | "crypt" | "forest" | "hall" | "inn" | "lake" | "marsh" | "mountain" | "none" | "road" | "ruin" | "temple" | "tower" | "town" | "village"; night: boolean; session: number; party: number };
export type Quirks = { bulk?: number; attack?: number; armor_class?: number; save?: number };
export type Blueprint = { name: string; level: number; size: number; max_hp: number; attack: number; special_attack: number; armor_class: number; save: number; dice: number; die: number; special: string; inflicts: "hindered" | "none" | "stunned" | "weakened"; notes: string; quirks: Quirks; typed: ("armor_class" | "attack" | "dice" | "die" | "max_hp" | "save" | "special_attack")[]; family: "bat" | "bear" | "beast" | "bell" | "boar" | "crab" | "crow" | "demon" | "dragon" | "drowned" | "eel" | "fish" | "ghost" | "goblin" | "golem" | "heron" | "hound" | "king" | "knight" | "moth" | "ooze" | "person" | "plant" | "rat" | "serpent" | "skeleton" | "spider" | "tentacle" | "toad" | "troll" | "wave" | "wisp" | "witch" | "worm" | null };
export type KindView = { id: string; name: string; level: number; size: number; about: string; family: "bat" | "bear" | "beast" | "bell" | "boar" | "crab" | "crow" | "demon" | "dragon" | "drowned" | "eel" | "fish" | "ghost" | "goblin" | "golem" | "heron" | "hound" | "king" | "knight" | "moth" | "ooze" | "person" | "plant" | "rat" | "serpent" | "skeleton" | "spider" | "tentacle" | "toad" | "troll" | "wave" | "wisp" | "witch" | "worm" };
export type Assignment = { monster: string; hero: string; special: boolean; big: boolean };
export type SessionView = { session: number; level: number };
export type Cue = { kind: "answer" | "ask" | "check" | "choose" | "end_session" | "ending" | "fight" | "fighting" | "next_session" | "open" | "party" | "rally" | "return" | "rolls" | "successor" | "tell" | "verdict" | "vote"; label: string; scene: string; step: number | null; title: string; waits: boolean };
export type BeatView = { kind: "breather" | "damage" | "end_session" | "ending" | "forget" | "full_rest" | "go" | "hazard" | "lose" | "lose_breather" | "note" | "read" | "remember" | "treasure"; text: string; when: string; holds: boolean };
export type BranchView = { label: string; when: string; holds: boolean; results: BeatView[] };
export type StepView = { index: number; kind: "breather" | "damage" | "end_session" | "ending" | "forget" | "full_rest" | "go" | "hazard" | "lose" | "lose_breather" | "note" | "read" | "remember" | "treasure" | "ask" | "check" | "choice" | "fight"; text: string; when: string; holds: boolean; done: "done" | "failure" | "success" | null; branches: BranchView[]; answers: string[] };
export type LeadView = { scene: string; name: string; how: string };
export type ScriptView = { scene: string; notes: string; steps: StepView[]; leads: LeadView[] };
export type SceneLine = { id: string; name: string; session: number; played: boolean; fight: boolean };
export type EveningView = { session: number; title: string; notes: string };
export type MemoryView = { name: string; remembered: boolean };
export type AnswerView = { name: string; text: string };
export type GmStoryView = { cue: Cue | null; script: ScriptView | null; scenes: SceneLine[]; evenings: EveningView[]; memory: MemoryView[]; answers: AnswerView[] };
export type GmView = { stage: EncounterView; encounters: EncounterView[]; saved: GmMonsterView[]; blueprints: Blueprint[]; bestiary: KindView[]; plan: Assignment[] | null; attackers: string[]; max_failures: number; next_events: number; later_sessions: SessionView[]; story: GmStoryView };
export type View = { campaign: number; session: number; sessions: number; level: number; next_level: number; breathers_left: number; shrug: "effects" | "whole"; heroes: HeroView[]; pack: ThingView[]; classes: ClassView[]; scene: Scene; story: StoryView; fight: FightView | null; monsters: MonsterView[]; rolls: RollView[]; hits: HitView[]; check_targets: Record<string, number>; notes: NoteView[]; legends: Legend[]; house: HouseRules; standard_house: boolean; computer: ComputerView; gm: GmView | null };
export type ScoresPreview = { scores: Record<string, number> };
export type Aim = { monster: string; odds: Odds; slots: number; damage: string; shrug: string; lands: string; defeats: string | null; why_not: string };
export type AttackPreview = { hero: string; power: "basic" | "final_cut" | "fireburst" | "frost_lance" | "heartseeker" | "judgement" | "mighty_blow" | "ordeal" | "pinning_shot" | "shield_bash" | "smite" | "tempest" | "volley" | "whirlwind"; against: string; slots: number; aims: Aim[] };
export type Threat = { odds: Odds; damage: string; fells: string | null };
export type AssignmentsPreview = { threats: Threat[] };
export type CheckOdds = { modifiers: Modifier[]; bonus: number; target: number; needs: number; chance: string; easy: Odds; normal: Odds; hard: Odds };
export type LinePreview = { groups: GroupView[] };
export type HouseRulesPreview = { changes: string[] };
export type ScenePreview = { encounter: EncounterView; script: ScriptView };
export type Result = { who: string; what: string; face: number; total: number; target: number; success: boolean; outcome: string };
export type Options = { sessions?: number; shrug?: "effects" | "whole"; gm?: "computer" | "host" };
export type Previews = {
  "new_hero": ScoresPreview;
  "attack": AttackPreview;
  "give_thing": ThingView;
  "monsters_attack": AssignmentsPreview;
  "defend": Threat;
  "recover": Odds;
  "monster_recovery": Odds;
  "death_check": Odds;
  "check": CheckOdds;
  "answer_check": Odds;
  "add_monster_line": LinePreview;
  "set_house_rules": HouseRulesPreview;
  "open_scene": ScenePreview;
};
export type NewHeroCommand = { type: "new_hero"; name?: string; scores?: number[] | null; line?: string | null; answers?: string };
export type SwapScoresCommand = { type: "swap_scores"; first: "charisma" | "constitution" | "dexterity" | "intelligence" | "strength" | "wisdom"; second: "charisma" | "constitution" | "dexterity" | "intelligence" | "strength" | "wisdom"; hero?: string; answers?: string };
export type ClaimClassCommand = { type: "claim_class"; hero_class: "cleric" | "dwarf" | "elf" | "fighter" | "paladin" | "wizard"; arrange?: boolean; hero?: string; answers?: string };
export type DescribeHeroCommand = { type: "describe_hero"; name?: string | null; about?: string | null; picture?: string | null; hero?: string; answers?: string };
export type ClaimHeroCommand = { type: "claim_hero"; hero: string; answers?: string };
export type SitOutCommand = { type: "sit_out"; away?: boolean; hero?: string; answers?: string };
export type RetireHeroCommand = { type: "retire_hero"; hero?: string; answers?: string };
export type AttackCommand = { type: "attack"; targets?: string[]; power?: "basic" | "final_cut" | "fireburst" | "frost_lance" | "heartseeker" | "judgement" | "mighty_blow" | "ordeal" | "pinning_shot" | "shield_bash" | "smite" | "tempest" | "volley" | "whirlwind"; hero?: string; answers?: string };
export type GuardCommand = { type: "guard"; step: string; hero?: string; answers?: string };
export type BlessCommand = { type: "bless"; ally: string; hero?: string; answers?: string };
export type ChallengeCommand = { type: "challenge"; monster: string; hero?: string; answers?: string };
export type UsePowerCommand = { type: "use_power"; power: "dawn_hymn" | "heal" | "inspire" | "shield_wall" | "stone_stance"; ally?: string; hero?: string; answers?: string };
export type GiveThingCommand = { type: "give_thing"; line: string; to?: string; answers?: string };
export type HandOverCommand = { type: "hand_over"; thing: string; to: string; count?: number | null; answers?: string };
export type DropThingCommand = { type: "drop_thing"; thing: string; count?: number | null; answers?: string };
export type UseThingCommand = { type: "use_thing"; thing: string; target?: string; answers?: string };
export type CorrectThingCommand = { type: "correct_thing"; thing: string; line: string; answers?: string };
export type MonstersAttackCommand = { type: "monsters_attack"; attacks?: Assignment[] | null; answers?: string };
export type DefendCommand = { type: "defend"; step: string; answers?: string };
export type RollDamageCommand = { type: "roll_damage"; step: string; answers?: string };
export type RecoverCommand = { type: "recover"; hero?: string; answers?: string };
export type MonsterRecoveryCommand = { type: "monster_recovery"; monster: string; answers?: string };
export type DeathCheckCommand = { type: "death_check"; hero?: string; answers?: string };
export type StartFightCommand = { type: "start_fight"; encounter?: string; answers?: string };
export type PassTurnCommand = { type: "pass_turn"; hero?: string; answers?: string };
export type EndHeroesTurnCommand = { type: "end_heroes_turn"; answers?: string };
export type NextRoundCommand = { type: "next_round"; answers?: string };
export type EndFightCommand = { type: "end_fight"; answers?: string };
export type CheckCommand = { type: "check"; ability: "charisma" | "constitution" | "dexterity" | "intelligence" | "strength" | "wisdom"; difficulty?: "easy" | "hard" | "normal"; target?: number | null; hero?: string; answers?: string };
export type CallCheckCommand = { type: "call_check"; ability: "charisma" | "constitution" | "dexterity" | "intelligence" | "strength" | "wisdom"; difficulty?: "easy" | "hard" | "normal"; target?: number | null; heroes?: string[]; why?: string; answers?: string };
export type AnswerCheckCommand = { type: "answer_check"; step: string; answers?: string };
export type RollAllCommand = { type: "roll_all"; hero?: string; steps?: string[] | null; answers?: string };
export type DismissRollCommand = { type: "dismiss_roll"; step: string; answers?: string };
export type PlayOnCommand = { type: "play_on"; answers?: string };
export type CloseInCommand = { type: "close_in"; answers?: string };
export type OpenSceneCommand = { type: "open_scene"; scene: string; answers?: string };
export type MoveSceneCommand = { type: "move_scene"; scene: string; before?: string; session?: number | null; answers?: string };
export type GoOnCommand = { type: "go_on"; answers?: string };
export type PlayStepCommand = { type: "play_step"; step: number; heroes?: string[]; answers?: string };
export type SkipStepCommand = { type: "skip_step"; answers?: string };
export type SettleStepCommand = { type: "settle_step"; step: number; success?: boolean; answers?: string };
export type VoteCommand = { type: "vote"; option: number; answers?: string };
export type TakeChoiceCommand = { type: "take_choice"; step?: number | null; option?: number | null; answers?: string };
export type AnswerQuestionCommand = { type: "answer_question"; text: string; answers?: string };
export type SkipQuestionCommand = { type: "skip_question"; answers?: string };
export type CorrectMemoryCommand = { type: "correct_memory"; name: string; remembered?: boolean; answers?: string };
export type CorrectAnswerCommand = { type: "correct_answer"; name: string; text?: string; answers?: string };
export type ReplaceHeroCommand = { type: "replace_hero"; hero: string; name?: string; answers?: string };
export type BringHeroesCommand = { type: "bring_heroes"; answers?: string };
export type AddMonsterLineCommand = { type: "add_monster_line"; line: string; encounter?: string; carried?: Blueprint[]; answers?: string };
export type AddMonstersCommand = { type: "add_monsters"; answers?: string; count?: number; level?: number | null; encounter?: string; hidden?: boolean; out_of_reach?: boolean; arrives?: number; name: string; size?: number; special?: string; inflicts?: "hindered" | "none" | "stunned" | "weakened" };
export type AddKnownMonstersCommand = { type: "add_known_monsters"; answers?: string; count?: number; level?: number | null; encounter?: string; hidden?: boolean; out_of_reach?: boolean; arrives?: number; kind: string | Blueprint; size?: number | null; special?: string | null; inflicts?: "hindered" | "none" | "stunned" | "weakened" | null };
export type RemoveMonsterCommand = { type: "remove_monster"; monster: string; alike?: boolean; answers?: string };
export type SaveMonsterCommand = { type: "save_monster"; monster: string; answers?: string };
export type EditMonsterCommand = { type: "edit_monster"; monster: string; alike?: boolean; name?: string | null; level?: number | null; size?: number | null; hp?: number | null; max_hp?: number | null; attack?: number | null; special_attack?: number | null; armor_class?: number | null; save?: number | null; dice?: number | null; die?: number | null; special?: string | null; inflicts?: "hindered" | "none" | "stunned" | "weakened" | null; notes?: string | null; conditions?: ("hindered" | "stunned" | "weakened")[] | null; challenged?: boolean | null; hidden?: boolean | null; out_of_reach?: boolean | null; arrives?: number | null; picture?: string | null; family?: "bat" | "bear" | "beast" | "bell" | "boar" | "crab" | "crow" | "demon" | "dragon" | "drowned" | "eel" | "fish" | "ghost" | "goblin" | "golem" | "heron" | "hound" | "king" | "knight" | "moth" | "ooze" | "person" | "plant" | "rat" | "serpent" | "skeleton" | "spider" | "tentacle" | "toad" | "troll" | "wave" | "wisp" | "witch" | "worm" | null; answers?: string };
export type PrepareEncounterCommand = { type: "prepare_encounter"; name: string; notes?: string; text?: string; picture?: string; answers?: string };
export type EditEncounterCommand = { type: "edit_encounter"; encounter?: string; name?: string | null; notes?: string | null; text?: string | null; picture?: string | null; backdrop?: "cave" | "crypt" | "forest" | "hall" | "inn" | "lake" | "marsh" | "mountain" | "none" | "road" | "ruin" | "temple" | "tower" | "town" | "village" | null; night?: boolean | null; answers?: string };
export type RemoveEncounterCommand = { type: "remove_encounter"; encounter: string; answers?: string };
export type SetSceneCommand = { type: "set_scene"; title?: string; text?: string; picture?: string; backdrop?: "cave" | "crypt" | "forest" | "hall" | "inn" | "lake" | "marsh" | "mountain" | "none" | "road" | "ruin" | "temple" | "tower" | "town" | "village"; night?: boolean; answers?: string };
export type AddEffectCommand = { type: "add_effect"; answers?: string; name?: string; dice?: number; die?: number; target?: number | null; inflicts?: "hindered" | "none" | "stunned" | "weakened"; encounter?: string; round?: number; repeats?: boolean };
export type RemoveEffectCommand = { type: "remove_effect"; effect: string; answers?: string };
export type SpringHazardCommand = { type: "spring_hazard"; answers?: string; name?: string; dice?: number; die?: number; target?: number | null; inflicts?: "hindered" | "none" | "stunned" | "weakened"; heroes?: string[] };
export type TakeBreatherCommand = { type: "take_breather"; answers?: string };
export type NextSessionCommand = { type: "next_session"; answers?: string };
export type NewCampaignCommand = { type: "new_campaign"; answers?: string };
export type AddNoteCommand = { type: "add_note"; title: string; text?: string; secret?: boolean; picture?: string; answers?: string };
export type EditNoteCommand = { type: "edit_note"; note: string; title?: string | null; text?: string | null; secret?: boolean | null; picture?: string | null; answers?: string };
export type RemoveNoteCommand = { type: "remove_note"; note: string; answers?: string };
export type CorrectHeroCommand = { type: "correct_hero"; hero: string; hp?: number | null; max_hp?: number | null; level?: number | null; attack?: number | null; armor_class?: number | null; save?: number | null; dice?: number | null; die?: number | null; scores?: Record<string, number>; uses_left?: Record<string, number>; health?: "dead" | "dying" | "stable" | "up" | null; failures?: number | null; conditions?: ("hindered" | "stunned" | "weakened")[] | null; blessed?: boolean | null; acted?: boolean | null; seat?: string | null; reset?: boolean; answers?: string };
export type CorrectCampaignCommand = { type: "correct_campaign"; session?: number | null; level?: number | null; breathers_left?: number | null; round?: number | null; answers?: string };
export type SetOptionsCommand = { type: "set_options"; sessions?: number | null; shrug?: "effects" | "whole" | null; answers?: string };
export type SetHouseRulesCommand = { type: "set_house_rules"; toml?: string; base64?: string; answers?: string };
export type ResetHouseRulesCommand = { type: "reset_house_rules"; answers?: string };
export type ReadOnCommand = { type: "read_on"; answers?: string };
export type DecideNowCommand = { type: "decide_now"; answers?: string };
export type RestNowCommand = { type: "rest_now"; answers?: string };
export type PlayAgainCommand = { type: "play_again"; answers?: string };
export type PauseComputerCommand = { type: "pause_computer"; paused?: boolean; answers?: string };
export type SetPaceCommand = { type: "set_pace"; pace: "fast" | "normal" | "slow"; answers?: string };
export type AddCompanionCommand = { type: "add_companion"; hero_class: "cleric" | "dwarf" | "elf" | "fighter" | "paladin" | "wizard"; answers?: string };
export type DismissCompanionCommand = { type: "dismiss_companion"; hero: string; answers?: string };
export type TakeGmChairCommand = { type: "take_gm_chair"; spoilers?: boolean; answers?: string };
export type LeaveGmChairCommand = { type: "leave_gm_chair"; answers?: string };
export type HandOverMonstersCommand = { type: "hand_over_monsters"; computer?: boolean; answers?: string };
export type HandOverHeroCommand = { type: "hand_over_hero"; hero: string; computer?: boolean; answers?: string };
export type PictureFile = { file: string; picture: string };
export type PasteAdventureCommand = { type: "paste_adventure"; text: string; pictures?: PictureFile[]; is_edit?: boolean; answers?: string };
export type Command =
  | NewHeroCommand
  | SwapScoresCommand
  | ClaimClassCommand
  | DescribeHeroCommand
  | ClaimHeroCommand
  | SitOutCommand
  | RetireHeroCommand
  | AttackCommand
  | GuardCommand
  | BlessCommand
  | ChallengeCommand
  | UsePowerCommand
  | GiveThingCommand
  | HandOverCommand
  | DropThingCommand
  | UseThingCommand
  | CorrectThingCommand
  | MonstersAttackCommand
  | DefendCommand
  | RollDamageCommand
  | RecoverCommand
  | MonsterRecoveryCommand
  | DeathCheckCommand
  | StartFightCommand
  | PassTurnCommand
  | EndHeroesTurnCommand
  | NextRoundCommand
  | EndFightCommand
  | CheckCommand
  | CallCheckCommand
  | AnswerCheckCommand
  | RollAllCommand
  | DismissRollCommand
  | PlayOnCommand
  | CloseInCommand
  | OpenSceneCommand
  | MoveSceneCommand
  | GoOnCommand
  | PlayStepCommand
  | SkipStepCommand
  | SettleStepCommand
  | VoteCommand
  | TakeChoiceCommand
  | AnswerQuestionCommand
  | SkipQuestionCommand
  | CorrectMemoryCommand
  | CorrectAnswerCommand
  | ReplaceHeroCommand
  | BringHeroesCommand
  | AddMonsterLineCommand
  | AddMonstersCommand
  | AddKnownMonstersCommand
  | RemoveMonsterCommand
  | SaveMonsterCommand
  | EditMonsterCommand
  | PrepareEncounterCommand
  | EditEncounterCommand
  | RemoveEncounterCommand
  | SetSceneCommand
  | AddEffectCommand
  | RemoveEffectCommand
  | SpringHazardCommand
  | TakeBreatherCommand
  | NextSessionCommand
  | NewCampaignCommand
  | AddNoteCommand
  | EditNoteCommand
  | RemoveNoteCommand
  | CorrectHeroCommand
  | CorrectCampaignCommand
  | SetOptionsCommand
  | SetHouseRulesCommand
  | ResetHouseRulesCommand
  | ReadOnCommand
  | DecideNowCommand
  | RestNowCommand
  | PlayAgainCommand
  | PauseComputerCommand
  | SetPaceCommand
  | AddCompanionCommand
  | DismissCompanionCommand
  | TakeGmChairCommand
  | LeaveGmChairCommand
  | HandOverMonstersCommand
  | HandOverHeroCommand
  | PasteAdventureCommand;
export type ScoresRequest = { dice?: number[] | null };
export type NamesRequest = { seed?: number | null };
export type DifficultyRequest = { encounter?: string; session?: number | null; heroes?: string[] | null; fights?: number; seed?: number };
export type SuggestRequest = { encounter?: string; session?: number | null; heroes?: string[] | null; wanted?: "easy" | "fair" | "hard"; seed?: number };
export type Tools = {
  "scores": { request: ScoresRequest; answer: ScoresAnswer };
  "names": { request: NamesRequest; answer: Names };
  "difficulty": { request: DifficultyRequest; answer: Verdict };
  "suggest": { request: SuggestRequest; answer: Suggestion };
};
