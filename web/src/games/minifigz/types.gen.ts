// Written by scripts/client_types.py. Do not edit.
export type ItemLook = { gadget: "armor" | "bow" | "crossbow" | "force shield" | "helmet" | "huge weapon" | "lance" | "large weapon" | "laser pistol" | "laser rifle" | "lightsword" | "makeshift weapon" | "pistol" | "rifle" | "riot shield" | "shield" | "small weapon"; called: string };
export type Look = { body: "big fig" | "car" | "cycle" | "horse" | "horse and cart" | "minifig" | "modern tank" | "old tank"; mounted: boolean; mount: "big fig" | "car" | "cycle" | "horse" | "horse and cart" | "minifig" | "modern tank" | "old tank"; items: ItemLook[]; big_melee: boolean; big_ranged: boolean; blocks: number; hero: boolean; leader: boolean; kung_fu: boolean; fistproof: boolean; flying: boolean; like: "alien" | "archer" | "astronaut" | "bandit" | "cannon" | "catapult" | "cowboy" | "dinosaur" | "dragon" | "ghost" | "giant robot" | "goblin" | "helicopter" | "king" | "knight" | "mermaid" | "ninja" | "pirate" | "pirate captain" | "plain" | "police officer" | "princess" | "robot" | "sailor" | "shark" | "sheriff" | "ship" | "skeleton" | "soldier" | "spaceship" | "spider" | "star knight" | "troll" | "trooper" | "truck" | "viking" | "witch" | "wizard" | "wolf" | "zombie"; colours: ("black" | "blue" | "brown" | "gold" | "green" | "grey" | "orange" | "pink" | "purple" | "red" | "white" | "yellow")[]; photo: string; mount_look: Look | null };
export type WeaponLine = { name: string; plain_name: string; named: string; attack: number; damage: string; reach: string };
export type PriceLine = { what: string; dollars: number; why: string };
export type KitSheet = { look: Look; words: string; seats: number; can_ride: boolean; price: number; move: number; defense: number; armor: number; disposables: number; weapons: WeaponLine[]; notes: string[]; lines: PriceLine[]; warnings: string[]; amounts: Record<string, number> };
export type ShelfToy = { name: string; names: string[]; kit: string; sheet: KitSheet };
export type ToyShelf = { title: string; toys: ShelfToy[] };
export type BoxPart = { id: string; kind: "agreed" | "body" | "dial" | "gadget" | "switch"; label: string; note: string; everyday_names: string[]; look: Look | null; least: number };
export type Drawer = { title: string; parts: BoxPart[] };
export type Squad = { name: string; count: number; kit: string };
export type Army = { name: string; squads: Squad[] };
export type Riding = { kit: string; spelled_out: string; if_typed: string; note: string };
export type SquadSheet = { sheet: KitSheet | null; problem: string; total: number; riding: Riding | null };
export type Verdict = { ok: boolean; text: string };
export type Appraisal = { squads: SquadSheet[]; total: number; figures: number; horses: number; gadgets: number; unfit: string; verdicts: Verdict[] };
export type ReadyArmy = { id: string; army: Army; appraisal: Appraisal };
export type Named = { id: string; name: string };
export type Workshop = { shelves: ToyShelf[]; drawers: Drawer[]; armies: ReadyArmy[]; fields: Named[]; budget: number; most_figures: number; most_bytes: number };
export type Refitted = { kit: string };
export type Unseated = { rider: Squad; mount: Squad };
export type ArmyPacked = { code: string; photos_left: string[] };
export type ArmyUnpacked = { army: Army };
export type ArmyRead = { army: Army; notes: string[] };
export type ArmyWritten = { text: string };
export type Chance = { exact: string; value: number };
export type Modifier = { name: string; value: number };
export type SwingOdds = { by: number; weapon: string; how: "fists" | "melee" | "shot" | "thrown"; attack: Modifier[]; defense: Modifier[]; hit: Chance; dice: number; keep_lower: boolean; damage: Modifier[] };
export type AttackOdds = { label: string; kill: Chance; hurt: Chance; blocks_lost: Chance[]; swings: SwingOdds[]; armor: Modifier[]; needs: number };
export type DuelOdds = { odds: AttackOdds | null };
export type Tally = { wins: [number, number]; draws: number; turns: number; commands: number; by_limit: number; survivors: [number, number] };
export type Rate = { share: number; low: number; high: number };
export type Trial = { tally: Tally; battles: number; winners: (number | null)[]; score: Rate; fair: [number, number]; verdict: "fair" | "unfair" | "unsure"; weaker: number | null; turns: number; survivors: [number, number] };
export type Round = { candidate: number; tally: Tally };
export type Evened = { armies: [Army, Army]; sentence: string; helped: number | null; change: string; score: Rate; fair: [number, number]; on_target: boolean; battles: number; most_battles: number; so_far: Round[] | null };
export type Rules = { blocks: "one" | "several"; poor_aim: "once" | "stacks"; opportunity: "any" | "engaged"; morale: boolean; reach: number; long_reach: number; goal: "hold" | "last standing" | "none"; hold_turns: number; turn_limit: number; real_dice: boolean; pace: "fast" | "normal" | "slow" };
export type Piece = { kind: "building" | "hill" | "low wall" | "rough" | "tree" | "wall"; x: number; y: number; width: number; depth: number; turn: number; round: boolean; level: number };
export type Backdrop = { picture: string; width: number; depth: number };
export type Field = { name: string; width: number; depth: number; flag: [number, number]; pieces: Piece[]; ground: "deck" | "grass" | "moon" | "sand" | "snow" | "stone"; backdrop: Backdrop | null };
export type StepView = { id: number; kind: "brace" | "retreat"; side: number; figure: number; attackers: number[]; to: [number, number] | null; ram: boolean };
export type SideView = { name: string; army_name: string; army: Army | null; seat: string | null; bot: "cadet" | "random" | "rusher" | "tactician" | "veteran" | null; orders: "always" | "ask" | "never"; standing: number; price: number; left: number; held: number; gave_up: boolean };
export type Item = { gadget: "armor" | "bow" | "crossbow" | "force shield" | "helmet" | "huge weapon" | "lance" | "large weapon" | "laser pistol" | "laser rifle" | "lightsword" | "makeshift weapon" | "pistol" | "rifle" | "riot shield" | "shield" | "small weapon"; called?: string; named?: string };
export type WeaponView = { name: string; melee: boolean; range: number };
export type KitView = { text: string; words: string; look: Look; blocks: number; disposables: number; items: Item[]; weapons: WeaponView[]; parts: string[]; range: number };
export type Photo = { key: string; picture: string };
export type Boost = { attack?: number; defense?: number; armor?: number; damage?: number; move?: number };
export type FigureView = { id: number; side: number; name: string; kit: number; x: number; y: number; radius: number; reach: number; move: number; blocks: number; ready?: boolean; penny?: boolean; moved?: boolean; riding?: number | null; seats?: number; big?: boolean; steed?: boolean; charged?: number[]; powers?: number; boost?: Boost | null; ask_first?: boolean; can_lose_part?: boolean; handless?: boolean };
export type Dropped = { id: number; item: Item; x: number; y: number };
export type Ruling = { figure: number; target: number; reach?: boolean | null; range?: boolean | null; sight?: boolean | null; cover?: boolean | null; above?: boolean | null };
export type Outcome = { text: string; winner: number | null };
export type NamedField = { id: string; name: string; field: Field | null };
export type Catalogue = { fields: NamedField[]; armies: Named[]; bots: Named[] };
export type BattleView = { floor: boolean; rules: Rules; field: Field; landscaped: boolean; rematches: number; flag_radius: number; phase: "attack" | "choose" | "initiative" | "move" | "over" | "setup"; turn: number; headline: string; ranking: number[]; order: number[]; active: number | null; picks: number; step: StepView | null; sides: SideView[]; kits: KitView[]; photos: Photo[]; figures: FigureView[]; initials: string[]; dropped: Dropped[]; rulings: Ruling[]; outcome: Outcome | null; paused: boolean; cannot_start: string; catalogue: Catalogue | null };
export type Roll = { what: string; sides: number; faces: number[]; typed?: boolean };
export type RecordedLine = { revision: number; text: string; kind: string; rule: string; rolls: Roll[]; modifiers: Modifier[]; data: unknown; at: number; seat: string };
export type RecordedFrame = { revision: number; view: BattleView; entries: RecordedLine[] };
export type Recording = { title: string; frames: RecordedFrame[] };
export type ChooseOrderCommand = { type: "choose_order"; move_first: boolean; attack_first: boolean; answers?: string };
export type MoveCommand = { type: "move"; figure: number; to?: [number, number] | null; via?: [number, number][]; group?: number[]; take?: number | null; ram?: boolean; answers?: string };
export type Use = { weapon: number; thrown?: boolean };
export type Toggles = { distant?: boolean; moved?: boolean; engaged?: boolean; above?: boolean | null; cover?: boolean; charged?: boolean };
export type Attacker = { figure: number; uses?: Use[] | null; charge?: "attack" | "damage" | null; toggles?: Toggles | null };
export type AttackCommand = { type: "attack"; attackers: Attacker[]; target?: number | null; opportunity?: boolean; answers?: string };
export type OpportunityAttackCommand = { type: "opportunity_attack"; step: number; attacker?: Attacker | null; target?: number | null; answers?: string };
export type LetGoCommand = { type: "let_go"; step: number; answers?: string };
export type TakeAttackCommand = { type: "take_attack"; step: number; answers?: string };
export type GetOnCommand = { type: "get_on"; figure: number; mount: number; answers?: string };
export type GetOffCommand = { type: "get_off"; figure: number; to: [number, number] | null; answers?: string };
export type DropCommand = { type: "drop"; figure: number; item: number; answers?: string };
export type DoNothingCommand = { type: "do_nothing"; figure: number; answers?: string };
export type EndPhaseCommand = { type: "end_phase"; side: number; answers?: string };
export type SpendPowerCommand = { type: "spend_power"; figure: number; stat: "armor" | "attack" | "damage" | "defense" | "move"; answers?: string };
export type Suggestion = { side: number; command: ChooseOrderCommand | MoveCommand | AttackCommand | OpportunityAttackCommand | LetGoCommand | TakeAttackCommand | GetOnCommand | GetOffCommand | DropCommand | DoNothingCommand | EndPhaseCommand | SpendPowerCommand; reason: string };
export type Threat = { figure: number; kill: Chance; hurt: Chance };
export type PhasePreview = { chances: Threat[] };
export type Route = { figure: number; path: [number, number][]; beyond: [number, number][]; slow: [number, number][][]; length: number; cost: number; allowance: number; stop: "allowance" | "arrived" | "blocked" | "reach"; stopped_by: number | null; provokes: Threat[]; risk: number; risk_with_powers: number; charges: number[]; rams: Threat[]; finds: number[]; takes: number | null; targets: Threat[]; note: string };
export type MovePreview = { routes: Route[]; why_not: string };
export type Option = { attackers: Attacker[]; target: number; odds: AttackOdds };
export type Sighting = { gap: number; reach: boolean; range: boolean; sight: boolean; cover: boolean; above: boolean; overruled: boolean };
export type Target = { figure: number; attack: Option | null; why_not: string; sighting: Sighting | null; others: Option[]; team_ups: Option[] };
export type AttackPreview = { targets: Target[]; why_not: string; mounts: number[] };
export type HitCall = { weapon: string; text: string };
export type Ending = { result: "down" | "missed" | "survived"; blocks_lost: number };
export type Call = { hits: HitCall[]; harm: string[]; endings: Ending[] };
export type CalledPreview = { aimed: Target; call: Call | null; toggles: Toggles[]; why_not: string };
export type KitChoice = { uses: Use[]; charge: "attack" | "damage" | null; odds: AttackOdds };
export type QuickPreview = { odds: AttackOdds; choices: KitChoice[][]; call: Call; toggles: Toggles[] };
export type ScalePreview = { text: string; why_not: string };
export type OpportunityPreview = { options: Option[] };
export type Stride = { figure: number; path: [number, number][]; charge: boolean };
export type Moved = { type: "moved"; figure: number; path: [number, number][]; charge: boolean; group?: Stride[] };
export type SwingRolled = { by: number; weapon: string; how: "fists" | "melee" | "shot" | "thrown"; attack_die: number; attack: number; attack_modifiers: Modifier[]; defense_die: number; defense: number; defense_modifiers: Modifier[]; hit: boolean; damage_dice: number[]; damage_modifiers: Modifier[]; damage: number };
export type Attacked = { type: "attacked"; attackers: number[]; target: number | null; swings: SwingRolled[]; damage: number; armor: number; blocks_lost: number; killed: boolean; opportunity: boolean; chance: Chance; reported: "down" | "missed" | "survived" | null };
export type Rammed = { type: "rammed"; figure: number; victim: number; dodged: boolean; killed: boolean; wrecked: boolean };
export type Ranked = { type: "ranked"; ranking: number[]; dice: number[][] };
export type Pictured = { type: "pictured"; picture: string };
export type SideOptions = { army?: Army | string | null; bot?: "cadet" | "random" | "rusher" | "tactician" | "veteran" | null };
export type Options = { blocks?: "one" | "several"; poor_aim?: "once" | "stacks"; opportunity?: "any" | "engaged"; morale?: boolean; reach?: number; long_reach?: number; goal?: "hold" | "last standing" | "none"; hold_turns?: number; turn_limit?: number; real_dice?: boolean; pace?: "fast" | "normal" | "slow"; floor?: boolean; field?: Field | string; sides?: SideOptions[]; start?: boolean };
export type Previews = {
  "end_phase": PhasePreview;
  "move": MovePreview;
  "attack": AttackPreview;
  "report_attack": CalledPreview;
  "quick_attack": QuickPreview;
  "use_picture": ScalePreview;
  "opportunity_attack": OpportunityPreview;
};
export type RollInitiativeCommand = { type: "roll_initiative"; answers?: string };
export type UseSomethingCommand = { type: "use_something"; figure: number; what?: string; answers?: string };
export type AskFirstCommand = { type: "ask_first"; figure: number; ask: boolean; answers?: string };
export type LosePartCommand = { type: "lose_part"; figure: number; part: number; answers?: string };
export type ReportAttackCommand = { type: "report_attack"; attackers: Attacker[]; target: number; opportunity?: boolean; result?: "down" | "missed" | "survived" | null; blocks_lost?: number; answers?: string };
export type ReportInitiativeCommand = { type: "report_initiative"; ranking: number[]; answers?: string };
export type ReportOrderCommand = { type: "report_order"; moves_first: number; attacks_first: number; answers?: string };
export type ReportMovesCommand = { type: "report_moves"; side: number; stayed?: number[]; answers?: string };
export type EndGoCommand = { type: "end_go"; side: number; answers?: string };
export type ReportFlagCommand = { type: "report_flag"; side?: number | null; answers?: string };
export type RamCommand = { type: "ram"; figure: number; victims: number[]; answers?: string };
export type ScroungeCommand = { type: "scrounge"; figure: number; item: Item; answers?: string };
export type Striker = { kit: string; uses?: Use[] | null; charge?: "attack" | "damage" | null; toggles?: Toggles };
export type QuickAttackCommand = { type: "quick_attack"; attackers: Striker[]; defender: string; fleeing?: boolean; answers?: string };
export type RollOffCommand = { type: "roll_off"; purpose?: "dispute" | "setup"; about?: string; answers?: string };
export type OverruleCommand = { type: "overrule"; figure: number; target: number; reach?: boolean | null; range?: boolean | null; sight?: boolean | null; cover?: boolean | null; above?: boolean | null; answers?: string };
export type SetModeCommand = { type: "set_mode"; floor: boolean; answers?: string };
export type StartCommand = { type: "start"; answers?: string };
export type RematchCommand = { type: "rematch"; start?: boolean; answers?: string };
export type SetArmyCommand = { type: "set_army"; side: number; army: Army | string; answers?: string };
export type AddSideCommand = { type: "add_side"; army?: Army | string | null; bot?: "cadet" | "random" | "rusher" | "tactician" | "veteran" | null; answers?: string };
export type RemoveSideCommand = { type: "remove_side"; side: number; answers?: string };
export type AssignSideCommand = { type: "assign_side"; side: number; seat?: string | null; answers?: string };
export type SetFieldCommand = { type: "set_field"; field: Field | string; answers?: string };
export type ResizeFieldCommand = { type: "resize_field"; width: number; depth: number; answers?: string };
export type PutPieceCommand = { type: "put_piece"; piece: Piece; index?: number | null; answers?: string };
export type RemovePieceCommand = { type: "remove_piece"; index: number; answers?: string };
export type PlaceFlagCommand = { type: "place_flag"; to: [number, number]; answers?: string };
export type SetGroundCommand = { type: "set_ground"; ground: "deck" | "grass" | "moon" | "sand" | "snow" | "stone"; answers?: string };
export type UsePictureCommand = { type: "use_picture"; picture: string; aspect: number; start: [number, number]; end: [number, number]; length: number; unit?: "centimetres" | "feet" | "inches" | "metres"; answers?: string };
export type TraceCommand = { type: "trace"; kind: "low wall" | "rough" | "wall"; stroke: [number, number][]; wobble?: number; answers?: string };
export type PlaceCommand = { type: "place"; figure: number; to: [number, number]; group?: number[]; answers?: string };
export type DeployCommand = { type: "deploy"; side: number; answers?: string };
export type ChangeLookCommand = { type: "change_look"; figure: number; look?: "alien" | "archer" | "astronaut" | "bandit" | "cannon" | "catapult" | "cowboy" | "dinosaur" | "dragon" | "ghost" | "giant robot" | "goblin" | "helicopter" | "king" | "knight" | "mermaid" | "ninja" | "pirate" | "pirate captain" | "plain" | "police officer" | "princess" | "robot" | "sailor" | "shark" | "sheriff" | "ship" | "skeleton" | "soldier" | "spaceship" | "spider" | "star knight" | "troll" | "trooper" | "truck" | "viking" | "witch" | "wizard" | "wolf" | "zombie" | null; colours?: ("black" | "blue" | "brown" | "gold" | "green" | "grey" | "orange" | "pink" | "purple" | "red" | "white" | "yellow")[] | null; photo?: string | null; alike?: boolean; answers?: string };
export type AddPhotoCommand = { type: "add_photo"; key: string; picture: string; answers?: string };
export type SetBotCommand = { type: "set_bot"; side: number; bot?: "cadet" | "random" | "rusher" | "tactician" | "veteran" | null; answers?: string };
export type PauseBotsCommand = { type: "pause_bots"; paused: boolean; answers?: string };
export type HurryBotsCommand = { type: "hurry_bots"; answers?: string };
export type SetOrdersCommand = { type: "set_orders"; side: number; orders: "always" | "ask" | "never"; answers?: string };
export type GiveUpCommand = { type: "give_up"; side: number; answers?: string };
export type AgreeCommand = { type: "agree"; figure: number; move?: number | null; reach?: number | null; radius?: number | null; seats?: number | null; big?: boolean | null; fistproof?: boolean | null; answers?: string };
export type CorrectCommand = { type: "correct"; figure: number; name?: string | null; kit?: string | null; blocks?: number | null; penny?: boolean | null; moved?: boolean | null; spent?: number | null; clear_boost?: boolean; lose_block?: boolean; stand_up?: boolean; answers?: string };
export type SetRulesCommand = { type: "set_rules"; blocks?: "one" | "several" | null; poor_aim?: "once" | "stacks" | null; opportunity?: "any" | "engaged" | null; morale?: boolean | null; reach?: number | null; long_reach?: number | null; goal?: "hold" | "last standing" | "none" | null; hold_turns?: number | null; turn_limit?: number | null; real_dice?: boolean | null; pace?: "fast" | "normal" | "slow" | null; answers?: string };
export type SkipToCommand = { type: "skip_to"; phase: "attack" | "initiative" | "move"; turn?: number | null; side?: number | null; answers?: string };
export type EndBattleCommand = { type: "end_battle"; answers?: string };
export type CorrectScoreCommand = { type: "correct_score"; side: number; held: number; answers?: string };
export type Command =
  | RollInitiativeCommand
  | ChooseOrderCommand
  | EndPhaseCommand
  | MoveCommand
  | AttackCommand
  | UseSomethingCommand
  | DoNothingCommand
  | DropCommand
  | GetOnCommand
  | GetOffCommand
  | SpendPowerCommand
  | AskFirstCommand
  | TakeAttackCommand
  | LosePartCommand
  | ReportAttackCommand
  | ReportInitiativeCommand
  | ReportOrderCommand
  | ReportMovesCommand
  | EndGoCommand
  | ReportFlagCommand
  | RamCommand
  | ScroungeCommand
  | QuickAttackCommand
  | RollOffCommand
  | OverruleCommand
  | SetModeCommand
  | StartCommand
  | RematchCommand
  | SetArmyCommand
  | AddSideCommand
  | RemoveSideCommand
  | AssignSideCommand
  | SetFieldCommand
  | ResizeFieldCommand
  | PutPieceCommand
  | RemovePieceCommand
  | PlaceFlagCommand
  | SetGroundCommand
  | UsePictureCommand
  | TraceCommand
  | PlaceCommand
  | DeployCommand
  | ChangeLookCommand
  | AddPhotoCommand
  | SetBotCommand
  | PauseBotsCommand
  | HurryBotsCommand
  | OpportunityAttackCommand
  | LetGoCommand
  | SetOrdersCommand
  | GiveUpCommand
  | AgreeCommand
  | CorrectCommand
  | SetRulesCommand
  | SkipToCommand
  | EndBattleCommand
  | CorrectScoreCommand;
export type OpenWorkshop = {  };
export type Appraise = { army: Army; budget?: number | null; rival?: Army | null };
export type Refit = { kit: string; part: string; by?: number; called?: string | null };
export type Restyle = { kit: string; look?: "alien" | "archer" | "astronaut" | "bandit" | "cannon" | "catapult" | "cowboy" | "dinosaur" | "dragon" | "ghost" | "giant robot" | "goblin" | "helicopter" | "king" | "knight" | "mermaid" | "ninja" | "pirate" | "pirate captain" | "plain" | "police officer" | "princess" | "robot" | "sailor" | "shark" | "sheriff" | "ship" | "skeleton" | "soldier" | "spaceship" | "spider" | "star knight" | "troll" | "trooper" | "truck" | "viking" | "witch" | "wizard" | "wolf" | "zombie" | null; colours?: ("black" | "blue" | "brown" | "gold" | "green" | "grey" | "orange" | "pink" | "purple" | "red" | "white" | "yellow")[] | null; photo?: string | null; mount?: boolean };
export type NameAttack = { kit: string; weapon: number; name: string };
export type SeatRider = { rider: Squad; mount: Squad };
export type UnseatRider = { rider: Squad };
export type PackArmy = { army: Army };
export type UnpackArmy = { code: string };
export type ReadArmy = { data: string; file_name?: string };
export type WriteArmy = { army: Army; kind: "csv" | "list" };
export type Duel = { attackers: string[]; defender: string; thrown?: boolean; moved?: boolean; engaged?: boolean; above?: boolean; cover?: boolean; charge?: "attack" | "damage" | null };
export type Contest = { armies: [Army, Army]; bot?: "cadet" | "random" | "rusher" | "tactician" | "veteran"; field?: Field | string; rules?: Rules; seed?: number };
export type RunTrial = { contest: Contest; battles: number; so_far?: Tally };
export type EvenUp = { task?: "match" | "split" | "top up"; armies?: Army[]; handicap?: number; bot?: "cadet" | "random" | "rusher" | "tactician" | "veteran"; seed?: number; trial?: Tally; so_far?: Round[] | null; field?: Field | string };
export type Watch = { contest: Contest; battle: number };
export type TableContest = { sides?: [number, number]; armies?: [Army, Army] | null; bot?: "cadet" | "random" | "rusher" | "tactician" | "veteran" };
export type RunTableTrial = { contest: TableContest; battles: number; so_far?: Tally };
export type EvenUpAtTable = { task?: "match" | "split" | "top up"; armies?: Army[]; handicap?: number; bot?: "cadet" | "random" | "rusher" | "tactician" | "veteran"; seed?: number; trial?: Tally; so_far?: Round[] | null; sides?: [number, number] };
export type WatchAtTable = { contest: TableContest; battle: number };
export type SuggestionRequest = {  };
export type Tools = {
  "workshop": { request: OpenWorkshop; answer: Workshop };
  "appraise": { request: Appraise; answer: Appraisal };
  "refit": { request: Refit; answer: Refitted };
  "restyle": { request: Restyle; answer: Refitted };
  "name_attack": { request: NameAttack; answer: Refitted };
  "seat_rider": { request: SeatRider; answer: Refitted };
  "unseat_rider": { request: UnseatRider; answer: Unseated };
  "pack_army": { request: PackArmy; answer: ArmyPacked };
  "unpack_army": { request: UnpackArmy; answer: ArmyUnpacked };
  "import_army": { request: ReadArmy; answer: ArmyRead };
  "export_army": { request: WriteArmy; answer: ArmyWritten };
  "duel": { request: Duel; answer: DuelOdds };
  "trial": { request: RunTrial; answer: Trial };
  "even_up": { request: EvenUp; answer: Evened };
  "watch": { request: Watch; answer: Recording };
  "table_trial": { request: RunTableTrial; answer: Trial };
  "table_even_up": { request: EvenUpAtTable; answer: Evened };
  "table_watch": { request: WatchAtTable; answer: Recording };
  "suggest": { request: SuggestionRequest; answer: Suggestion };
};
