// Written by scripts/client_types.py. Do not edit.
export type Modifier = { name: string; value: number };
export type TargetChance = { label: string; chance: string };
export type CheckAnswer = { modifiers: Modifier[]; bonus: number; success: string; one_more_reroll: string; one_more_boost: string | null; targets: TargetChance[] };
export type OutcomeChance = { outcome: "may-be-dead" | "miss" | "no-wound" | "out" | "wound-1" | "wound-2" | "wound-3"; label: string; chance: string };
export type AttackAnswer = { attack: number; defense: number; hit: string; outcomes: OutcomeChance[] };
export type Options = { rounding: "down" | "nearest"; out_at: 8 | 9; goal_payout: "each" | "flat"; deck: "real" | "screen" };
export type SkillView = { name: string; rank: number; boosts: number; bonus: number; next_rank_cost: number };
export type AbilityView = { name: string; uses: number; free_uses: number; fee: number; at_will: boolean; may_be_at_will: boolean; at_will_cost: number; heal_all_cost: number | null };
export type Detail = { id: string; text: string; used: boolean };
export type ItemView = { id: string; name: string; facts: string; weapon: number | null; skill: string; two_handed: boolean; armor: number | null; held: boolean; details: Detail[] };
export type GoalView = { id: string; text: string; bennies: number; acted_in: number; payout: number };
export type Wound = { id: string; level: number; words: string; fells: "may-be-dead" | "out" | null };
export type Relationship = { id: string; name: string; tie: "association" | "blood" | "romance" | null; attitude: "dislikes" | "likes" | null; can_do: string };
export type SecretView = { text: string; known_to: string };
export type StoryView = { seat: string | null; stage: "abilities" | "choice" | "events" | "ranks" | "ready" | "skills" | "ties"; holder: string; role: string; events: string[]; relationships: Relationship[]; introduction: string; flaw: string; awaits_flaw: boolean; secret: SecretView | null; secret_withheld: boolean; second_secret: SecretView | null; noble: boolean; has_heir: boolean };
export type ActorView = { id: string; name: string; initials: string; picture: string; person: string; hidden: boolean; condition: "able" | "dead" | "may-be-dead" | "out"; bennies: number; rank_otherwise: number; bonus_otherwise: number; penalty: number; weapon: string; armor: number; skills: SkillView[]; abilities: AbilityView[]; items: ItemView[]; goals: GoalView[]; wounds: Wound[]; usable: string[]; story: StoryView | null; played: boolean; editable: boolean; may_act: boolean; may_attack: boolean; on_stage: boolean; opposable: boolean; treatable: boolean };
export type SceneView = { id: string; title: string; setting: string; picture: string; details: Detail[]; askers: string[]; away: string[]; question: string | null; turn: string; detail_names: string[] };
export type WordsView = { id: string; text: string; speaker: string };
export type Call = { character: string; skill: string; target: number; id: string };
export type DieView = { face: number; counts: boolean };
export type SideView = { actor: string; skill: string; dice: DieView[]; modifiers: Modifier[]; total: number | null; awaited: boolean; gives_in: boolean; words: string | null; rewarded: boolean };
export type RollView = { id: string; sides: SideView[]; target: number | null; weapon: string | null; outcome: "may-be-dead" | "miss" | "no-wound" | "out" | "wound-1" | "wound-2" | "wound-3" | null; verdict: string; meaning: string; working: string; succeeds: boolean; settled: boolean; held: boolean; secret: boolean };
export type CardView = { rank: string; suit: string | null };
export type SlotView = { actor: string; declaration: string | null; dealt: boolean; card: CardView | null; face_up: boolean; trade_with: string | null; done: boolean; now: boolean; due_unseen: boolean; any_time: boolean; may_act: boolean };
export type RoundView = { id: string; number: number; phase: "acting" | "declaring" | "trading"; slots: SlotView[] };
export type UseView = { id: string; actor: string; ability: string; text: string; opposable: boolean };
export type BidderView = { actor: string; ability: string; sealed: boolean; bennies: number | null; spare: number };
export type Claim = { id: string; character: string; kind: "flaw" | "goal" | "nomination"; by: string; reason: string; goal: string | null; roll: string | null };
export type ProposalView = { id: string; character: string; ability: string; players_missing: number; gm_agrees: boolean };
export type NamedTarget = { number: number; name: string };
export type Lists = { targets: NamedTarget[]; skills: string[]; equipment: string[] };
export type Film = { title: string; why: string };
export type FilmAnswer = { seat: string; name: string; films: Film[] };
export type ElementView = { id: string; kind: "event" | "location" | "person" | "relationship"; name: string; importance: number; raised: number; lowered: number };
export type ThemeView = { premise: string; step: "auction" | "closed" | "survey"; survey: FilmAnswer[]; elements: ElementView[]; spent: Record<string, number>; tokens: number };
export type Patch = [half_width: number, top: number, bottom: number];
export type MapGoalView = { id: string; text: string; secret?: boolean; opposes?: string[] };
export type PersonView = { id: string; name: string; label: string[]; initials: string; x: number; y: number; radius: number; keep_clear: Patch[]; about?: string; picture?: string; circle?: number; character?: boolean; antagonist?: boolean; masked?: boolean; hidden?: boolean; dead?: boolean; wound?: number; mine?: boolean; editable?: boolean; removable?: boolean; hideable?: boolean; linkable?: boolean; voiced?: boolean; on_sheet?: boolean; goals?: MapGoalView[]; favours?: string[]; merged?: string[] };
export type Link = { kind: "association" | "blood" | "dislike" | "like" | "romance"; source: string; target: string; reason?: string; secret?: boolean; untold?: boolean };
export type LinkView = { link: Link; text: string; veiled?: boolean; lane?: number };
export type MapBond = { a: string; b: string; links: LinkView[] };
export type MapView = { theme: string; people: PersonView[]; bonds: MapBond[] };
export type Act = { id: string; title: string; notes: string };
export type PlotThread = { character: string; problem: string; flaw_plan: string; secret_plan: string; notes: string };
export type PlotCharacter = { id: string; name: string; player: string; flaw: string; secret: string; secret_known_to: string; second_secret: string; second_secret_known_to: string; introduction: string; thread: PlotThread };
export type PreparedPerson = { id: string; numbers?: string; notes?: string; rolls?: string };
export type Namesakes = { person: string; other: string; in_scene: boolean; question: string };
export type MapDraw = { do: "draw"; link: Link };
export type MapErase = { do: "erase"; link: Link };
export type MapRevealLink = { do: "reveal_link"; link: Link };
export type MapRevealPerson = { do: "reveal_person"; person: string };
export type MapRevealAim = { do: "reveal_aim"; aim: string };
export type MapUnmask = { do: "unmask" };
export type MapFate = { do: "fate"; person: string; dead: boolean };
export type Ending = { result: "no_and" | "yes_but"; text: string; changes: (MapDraw | MapErase | MapRevealLink | MapRevealPerson | MapRevealAim | MapUnmask | MapFate)[]; leads_to: string[] };
export type SceneCardText = { title: string; shot: string; protagonists: string[]; want: string; problem: string; obstacle: string; dynamic: string; changes: (MapDraw | MapErase | MapRevealLink | MapRevealPerson | MapRevealAim | MapUnmask | MapFate)[]; tensioner: string; endings: Ending[]; cast: string[]; goals: string[]; flaws: string[]; npcs: string[]; notes: string; cut: boolean; cliffhanger: boolean; session: number; act: string; stroke: number; picture: string; private_title: boolean; unseen: string[] };
export type SceneCardView = { id: string; text: SceneCardText; result: "no" | "no_and" | "open" | "yes" | "yes_but" | null; live: boolean; antagonists: boolean; changes: string[]; ending_changes: string[][]; ending_words: string[] };
export type NewCard = { act: string; session: number };
export type ReadyNpc = { line: string; label: string };
export type SceneCardToPull = { card: string; why: string };
export type ToldChange = { text: string; people: string[]; secret: boolean };
export type ToldView = { scene: string; title: string; session: number; live: boolean; outcome: string; changes: ToldChange[] };
export type HintLink = { text: string; link: Link };
export type Hint = { topic: "antagonist" | "antagonist-scenes" | "cards" | "cliffhanger" | "connections" | "dynamics" | "flaws" | "goals" | "problems" | "scenes" | "spotlight"; meets: boolean; text: string; session?: number; cards?: string[]; links?: HintLink[]; dismissed?: boolean };
export type DeskOfGm = { players_map: MapView; sessions: number; hours: number; session: number; story_so_far: string; notes: string; genre: string; strokes: string[]; acts: Act[]; characters: PlotCharacter[]; people: PreparedPerson[]; namesakes: Namesakes[]; cards: SceneCardView[]; new_card: NewCard; ready_npcs: ReadyNpc[]; to_pull: SceneCardToPull[]; told: ToldView[]; hints: Hint[] };
export type DeskView = { theme: string; outcome: string; choosing: ThemeView; map: MapView; gm: DeskOfGm | null };
export type View = { options: Options; plot: number; plot_title: string; in_plot: boolean; session: number; in_session: boolean; mine: string | null; characters: ActorView[]; npcs: ActorView[]; scene: SceneView | null; words: WordsView[]; calls: Call[]; rolls: RollView[]; round: RoundView | null; uses: UseView[]; bidders: BidderView[]; claims: Claim[]; proposals: ProposalView[]; lists: Lists; desk: DeskView };
export type Likeness = { like: "bow" | "cannon" | "greatsword" | "knife" | "leather" | "mail" | "neither" | "pistol" | "plate" | "power armor" | "rifle" | "rock" | "sword"; label: string };
export type ItemSort = { label: string; likes: Likeness[] };
export type ItemQuestion = { name: string; like: "bow" | "cannon" | "greatsword" | "knife" | "leather" | "mail" | "neither" | "pistol" | "plate" | "power armor" | "rifle" | "rock" | "sword" | null; sorts: ItemSort[] };
export type GearPreview = { meaning: string; questions: ItemQuestion[] };
export type Choice = { value: string | number; label: string };
export type NpcPreview = { meaning: string; hidden: boolean; questions: ItemQuestion[]; people: Choice[]; person: string; why_not: string };
export type BidPreview = { modifiers: Modifier[]; strength: number; cost: number };
export type RollPreview = { modifiers: Modifier[]; bonus: number; chance: string; with_rerolls: string[]; their_modifiers: Modifier[]; their_bonus: number | null; outcomes: OutcomeChance[]; notes: string[]; target: number | null };
export type NumbersPreview = { meaning: string };
export type Previews = {
  "type_sheet": GearPreview;
  "give_item": GearPreview;
  "add_npc": NpcPreview;
  "seal_bid": BidPreview;
  "check": RollPreview;
  "oppose": RollPreview;
  "attack": RollPreview;
  "prepare_person": NumbersPreview;
};
export type StartCharacterCommand = { type: "start_character"; name: string; role?: string; answers?: string };
export type WriteEventsCommand = { type: "write_events"; childhood: string; adolescence: string; adulthood: string; theme_one: string; theme_two: string; character?: string | null; answers?: string };
export type ListSkillsCommand = { type: "list_skills"; character: string; skills: string[]; answers?: string };
export type GiveAbilitiesCommand = { type: "give_abilities"; character: string; first: string; second: string; answers?: string };
export type TakeFlawCommand = { type: "take_flaw"; character?: string | null; answers?: string };
export type GiveUpAbilityCommand = { type: "give_up_ability"; ability: string; character?: string | null; answers?: string };
export type PlaceRanksCommand = { type: "place_ranks"; ranks: Record<string, number>; character?: string | null; answers?: string };
export type FinishCharacterCommand = { type: "finish_character"; character?: string | null; answers?: string };
export type Acquaintance = { name: string; tie: "association" | "blood" | "romance"; attitude: "dislikes" | "likes"; can_do?: string };
export type Gear = { name: string; details?: string[]; weapon?: number | null; skill?: string; two_handed?: boolean | null; armor?: number | null };
export type Sheet = { name: string; role?: string; events?: string[]; skills?: Record<string, number>; abilities?: string[]; flaw?: string; relationships?: Acquaintance[]; goals?: string[]; secret?: string; second_secret?: string; introduction?: string; equipment?: Gear[] };
export type ItemKind = { name: string; like: "bow" | "cannon" | "greatsword" | "knife" | "leather" | "mail" | "neither" | "pistol" | "plate" | "power armor" | "rifle" | "rock" | "sword" };
export type TypeSheetCommand = { type: "type_sheet"; sheet: Sheet; experienced?: boolean; equipment?: string; kinds?: ItemKind[]; answers?: string };
export type ClaimCharacterCommand = { type: "claim_character"; character: string; seat?: string | null; answers?: string };
export type ReleaseCharacterCommand = { type: "release_character"; character?: string | null; answers?: string };
export type WriteRelationshipCommand = { type: "write_relationship"; name: string; tie?: "association" | "blood" | "romance" | null; attitude?: "dislikes" | "likes" | null; can_do?: string; relationship?: string | null; character?: string | null; answers?: string };
export type RemoveRelationshipCommand = { type: "remove_relationship"; relationship: string; character?: string | null; answers?: string };
export type AssignFlawCommand = { type: "assign_flaw"; character: string; flaw: string; answers?: string };
export type WriteIntroductionCommand = { type: "write_introduction"; text: string; character?: string | null; answers?: string };
export type WriteSecretCommand = { type: "write_secret"; secret: string; character?: string | null; answers?: string };
export type AssignSecretCommand = { type: "assign_secret"; character: string; secret: string; known_to?: "gm" | "owner"; answers?: string };
export type ShareSecretCommand = { type: "share_secret"; character: string; which?: "first" | "second"; answers?: string };
export type RevealSecretCommand = { type: "reveal_secret"; which?: "first" | "second"; character?: string | null; answers?: string };
export type WriteGoalCommand = { type: "write_goal"; text: string; goal?: string | null; character?: string | null; answers?: string };
export type CompleteGoalCommand = { type: "complete_goal"; goal: string; event?: string; character?: string | null; answers?: string };
export type GiveItemCommand = { type: "give_item"; actor: string; name: string; weapon?: number | null; skill?: string; two_handed?: boolean | null; armor?: number | null; replaces?: string | null; kinds?: ItemKind[]; answers?: string };
export type RemoveItemCommand = { type: "remove_item"; item: string; actor?: string | null; answers?: string };
export type HoldItemCommand = { type: "hold_item"; item: string; held?: boolean; actor?: string | null; answers?: string };
export type AddItemDetailCommand = { type: "add_item_detail"; item: string; text: string; actor?: string | null; answers?: string };
export type AddNpcCommand = { type: "add_npc"; line: string; hidden?: boolean; kinds?: ItemKind[]; picture?: string; person?: string | null; answers?: string };
export type HideNpcCommand = { type: "hide_npc"; npc: string; hidden?: boolean; answers?: string };
export type ClearStageCommand = { type: "clear_stage"; answers?: string };
export type SetPortraitCommand = { type: "set_portrait"; who: string; picture?: string; answers?: string };
export type SetScenePictureCommand = { type: "set_scene_picture"; picture?: string; answers?: string };
export type BeginPlotCommand = { type: "begin_plot"; title?: string; answers?: string };
export type EndPlotCommand = { type: "end_plot"; answers?: string };
export type BeginSessionCommand = { type: "begin_session"; answers?: string };
export type EndSessionCommand = { type: "end_session"; answers?: string };
export type OpenSceneCommand = { type: "open_scene"; title?: string; setting?: string; questions?: boolean; picture?: string; answers?: string };
export type EndSceneCommand = { type: "end_scene"; answers?: string };
export type AskCommand = { type: "ask"; text?: string; answers?: string };
export type AnswerCommand = { type: "answer"; yes: boolean; detail?: string; answers?: string };
export type PassQuestionCommand = { type: "pass_question"; answers?: string };
export type EndQuestionsCommand = { type: "end_questions"; answers?: string };
export type AddDetailCommand = { type: "add_detail"; text: string; answers?: string };
export type RemoveDetailCommand = { type: "remove_detail"; detail: string; answers?: string };
export type SetPresenceCommand = { type: "set_presence"; character: string; present?: boolean; answers?: string };
export type BeginRoundCommand = { type: "begin_round"; answers?: string };
export type EndRoundsCommand = { type: "end_rounds"; answers?: string };
export type DeclareCommand = { type: "declare"; text?: string; actor?: string | null; answers?: string };
export type DealCommand = { type: "deal"; answers?: string };
export type DealInCommand = { type: "deal_in"; actor: string; answers?: string };
export type EndTurnCommand = { type: "end_turn"; actor?: string | null; done?: boolean; answers?: string };
export type TradeCommand = { type: "trade"; partner?: string | null; actor?: string | null; answers?: string };
export type FlipCommand = { type: "flip"; actor?: string | null; answers?: string };
export type EndTradeCommand = { type: "end_trade"; answers?: string };
export type UseAbilityCommand = { type: "use_ability"; ability: string; text?: string; as_detail?: boolean; goals?: string[]; actor?: string | null; answers?: string };
export type MakeAtWillCommand = { type: "make_at_will"; ability: string; goals?: string[]; actor?: string | null; answers?: string };
export type HealCommand = { type: "heal"; patient: string; wound?: string | null; goals?: string[]; actor?: string | null; answers?: string };
export type VetoCommand = { type: "veto"; use: string; answers?: string };
export type OpposeAbilityCommand = { type: "oppose_ability"; ability: string; against: string; their_ability: string; use?: string | null; text?: string; as_detail?: boolean; actor?: string | null; answers?: string };
export type SealBidCommand = { type: "seal_bid"; bennies?: number; details?: string[]; text?: string; goals?: string[]; actor?: string | null; answers?: string };
export type OpenBidsCommand = { type: "open_bids"; answers?: string };
export type CallRollCommand = { type: "call_roll"; skill?: string; target?: number; characters?: string[]; answers?: string };
export type DropCallsCommand = { type: "drop_calls"; answers?: string };
export type CheckCommand = { type: "check"; skill: string; target?: number | null; details?: string[]; situation?: number; cancel_with?: string | null; goals?: string[]; patient?: string | null; fail?: boolean; secret?: boolean; actor?: string | null; answers?: string };
export type OpposeCommand = { type: "oppose"; skill: string; against: string; their_skill?: string | null; details?: string[]; situation?: number; cancel_with?: string | null; goals?: string[]; actor?: string | null; answers?: string };
export type AttackCommand = { type: "attack"; target: string; weapon?: string | null; skill?: string | null; details?: string[]; situation?: number; cancel_with?: string | null; goals?: string[]; actor?: string | null; answers?: string };
export type RerollCommand = { type: "reroll"; goal?: string | null; roll?: string | null; actor?: string | null; answers?: string };
export type StandCommand = { type: "stand"; roll?: string | null; actor?: string | null; answers?: string };
export type ResistCommand = { type: "resist"; details?: string[]; cancel_with?: string | null; goals?: string[]; roll?: string | null; actor?: string | null; answers?: string };
export type ChooseToFailCommand = { type: "choose_to_fail"; roll?: string | null; actor?: string | null; answers?: string };
export type SettleRollCommand = { type: "settle_roll"; roll: string; answers?: string };
export type NarrateCommand = { type: "narrate"; text?: string; roll?: string | null; actor?: string | null; answers?: string };
export type DescribeWoundCommand = { type: "describe_wound"; wound: string; text: string; actor?: string | null; answers?: string };
export type BoostCommand = { type: "boost"; skill: string; actor?: string | null; answers?: string };
export type NominateCommand = { type: "nominate"; character: string; reason?: string; roll?: string | null; answers?: string };
export type SecondCommand = { type: "second"; claim: string; answers?: string };
export type DismissCommand = { type: "dismiss"; claim: string; answers?: string };
export type AwardBennieCommand = { type: "award_bennie"; character: string; reason?: string; answers?: string };
export type ActOnGoalCommand = { type: "act_on_goal"; goal: string; character?: string | null; answers?: string };
export type PayFlawCommand = { type: "pay_flaw"; character?: string | null; answers?: string };
export type ChooseFateCommand = { type: "choose_fate"; dies: boolean; words?: string; actor?: string | null; answers?: string };
export type HonorDeathCommand = { type: "honor_death"; character: string; noble?: boolean; answers?: string };
export type RecoverCommand = { type: "recover"; actor: string; answers?: string };
export type BuyRankCommand = { type: "buy_rank"; skill: string; new?: boolean; character?: string | null; answers?: string };
export type ProposeAbilityCommand = { type: "propose_ability"; ability: string; character?: string | null; answers?: string };
export type JudgeAbilityCommand = { type: "judge_ability"; proposal: string; approve?: boolean; answers?: string };
export type CorrectCommand = { type: "correct"; actor: string; what: "at_will" | "bennies" | "bonus" | "boosts" | "goal_bennies" | "rank" | "used" | "uses"; to: number; of?: string; answers?: string };
export type SetWoundsCommand = { type: "set_wounds"; actor: string; levels: number[]; answers?: string };
export type SetConditionCommand = { type: "set_condition"; actor: string; condition: "able" | "dead" | "may-be-dead" | "out"; answers?: string };
export type RemoveActorCommand = { type: "remove_actor"; actor: string; answers?: string };
export type CorrectTextCommand = { type: "correct_text"; actor: string; what: "ability" | "event" | "flaw" | "goal" | "name" | "role" | "skill"; to: string; of?: string; answers?: string };
export type AdjustRollCommand = { type: "adjust_roll"; roll: string; actor: string; by: number; answers?: string };
export type SetCardCommand = { type: "set_card"; actor: string; rank: string; answers?: string };
export type CorrectSceneCommand = { type: "correct_scene"; title: string; setting?: string; answers?: string };
export type CorrectPlotCommand = { type: "correct_plot"; title?: string; session?: number | null; answers?: string };
export type SetOptionsCommand = { type: "set_options"; rounding?: "down" | "nearest" | null; out_at?: 8 | 9 | null; goal_payout?: "each" | "flat" | null; deck?: "real" | "screen" | null; answers?: string };
export type OpenThemeStepCommand = { type: "open_theme_step"; step: "auction" | "closed" | "survey"; answers?: string };
export type NameFilmsCommand = { type: "name_films"; films: Film[]; answers?: string };
export type DefineElementCommand = { type: "define_element"; kind: "event" | "location" | "person" | "relationship"; name: string; answers?: string };
export type BidOnElementCommand = { type: "bid_on_element"; element: string; tokens?: number; lower?: boolean; answers?: string };
export type StrikeElementCommand = { type: "strike_element"; element: string; answers?: string };
export type SetThemeCommand = { type: "set_theme"; statement?: string | null; premise?: string | null; answers?: string };
export type AddPersonCommand = { type: "add_person"; name: string; about?: string; hidden?: boolean; antagonist?: boolean; tied_to?: string; tie?: "association" | "blood" | "romance"; picture?: string; answers?: string };
export type EditPersonCommand = { type: "edit_person"; person: string; name?: string | null; about?: string | null; answers?: string };
export type RemovePersonCommand = { type: "remove_person"; person: string; answers?: string };
export type ChangeMapCommand = { type: "change_map"; changes: (MapDraw | MapErase | MapRevealLink | MapRevealPerson | MapRevealAim | MapUnmask | MapFate)[]; answers?: string };
export type MovePersonCommand = { type: "move_person"; person: string; x: number; y: number; for_players?: boolean; answers?: string };
export type TidyMapCommand = { type: "tidy_map"; answers?: string };
export type PreparePersonCommand = { type: "prepare_person"; person: string; numbers?: string | null; notes?: string | null; wound?: number | null; answers?: string };
export type BringOnCommand = { type: "bring_on"; person: string; hidden?: boolean; answers?: string };
export type PutOnMapCommand = { type: "put_on_map"; npc: string; answers?: string };
export type IdentifyNpcCommand = { type: "identify_npc"; npc: string; person?: string; answers?: string };
export type TellApartCommand = { type: "tell_apart"; person: string; answers?: string };
export type WriteNoteCommand = { type: "write_note"; text?: string | null; person?: string; title?: string | null; picture?: string | null; answers?: string };
export type SetAntagonistCommand = { type: "set_antagonist"; person?: string; answers?: string };
export type HidePersonCommand = { type: "hide_person"; person: string; answers?: string };
export type WriteAimCommand = { type: "write_aim"; person: string; text?: string | null; opposes?: string[] | null; aim?: string; answers?: string };
export type DropAimCommand = { type: "drop_aim"; aim: string; answers?: string };
export type MergePeopleCommand = { type: "merge_people"; person: string; into: string; show_portrait?: boolean; answers?: string };
export type OutlinePlotCommand = { type: "outline_plot"; sessions?: number | null; hours?: number | null; story_so_far?: string | null; notes?: string | null; genre?: string | null; strokes?: (string | null)[] | null; answers?: string };
export type WriteActCommand = { type: "write_act"; title?: string | null; notes?: string | null; act?: string; answers?: string };
export type DropActCommand = { type: "drop_act"; act: string; answers?: string };
export type PlanForCharacterCommand = { type: "plan_for_character"; character: string; problem?: string | null; flaw_plan?: string | null; secret_plan?: string | null; notes?: string | null; answers?: string };
export type ResolveFlawCommand = { type: "resolve_flaw"; character: string; how?: string; answers?: string };
export type WriteCardCommand = { type: "write_card"; text: SceneCardText; card?: string; only?: string[] | null; answers?: string };
export type MoveCardCommand = { type: "move_card"; card: string; session?: number | null; stroke?: number | null; before?: string; after?: string; answers?: string };
export type CopyCardCommand = { type: "copy_card"; card: string; answers?: string };
export type DropCardCommand = { type: "drop_card"; card: string; answers?: string };
export type ClearPlayedCardsCommand = { type: "clear_played_cards"; answers?: string };
export type PlayCardCommand = { type: "play_card"; card: string; answers?: string };
export type ResolveSceneCommand = { type: "resolve_scene"; ending?: number | null; result?: "no" | "no_and" | "open" | "yes" | "yes_but"; text?: string | null; change_map?: boolean; changes?: (MapDraw | MapErase | MapRevealLink | MapRevealPerson | MapRevealAim | MapUnmask | MapFate)[]; answers?: string };
export type DismissHintCommand = { type: "dismiss_hint"; topic: "antagonist" | "antagonist-scenes" | "cards" | "cliffhanger" | "connections" | "dynamics" | "flaws" | "goals" | "problems" | "scenes" | "spotlight"; dismissed?: boolean; answers?: string };
export type PictureFile = { file: string; picture: string };
export type PasteAdventureCommand = { type: "paste_adventure"; text: string; pictures?: PictureFile[]; is_edit?: boolean; answers?: string };
export type Command =
  | StartCharacterCommand
  | WriteEventsCommand
  | ListSkillsCommand
  | GiveAbilitiesCommand
  | TakeFlawCommand
  | GiveUpAbilityCommand
  | PlaceRanksCommand
  | FinishCharacterCommand
  | TypeSheetCommand
  | ClaimCharacterCommand
  | ReleaseCharacterCommand
  | WriteRelationshipCommand
  | RemoveRelationshipCommand
  | AssignFlawCommand
  | WriteIntroductionCommand
  | WriteSecretCommand
  | AssignSecretCommand
  | ShareSecretCommand
  | RevealSecretCommand
  | WriteGoalCommand
  | CompleteGoalCommand
  | GiveItemCommand
  | RemoveItemCommand
  | HoldItemCommand
  | AddItemDetailCommand
  | AddNpcCommand
  | HideNpcCommand
  | ClearStageCommand
  | SetPortraitCommand
  | SetScenePictureCommand
  | BeginPlotCommand
  | EndPlotCommand
  | BeginSessionCommand
  | EndSessionCommand
  | OpenSceneCommand
  | EndSceneCommand
  | AskCommand
  | AnswerCommand
  | PassQuestionCommand
  | EndQuestionsCommand
  | AddDetailCommand
  | RemoveDetailCommand
  | SetPresenceCommand
  | BeginRoundCommand
  | EndRoundsCommand
  | DeclareCommand
  | DealCommand
  | DealInCommand
  | EndTurnCommand
  | TradeCommand
  | FlipCommand
  | EndTradeCommand
  | UseAbilityCommand
  | MakeAtWillCommand
  | HealCommand
  | VetoCommand
  | OpposeAbilityCommand
  | SealBidCommand
  | OpenBidsCommand
  | CallRollCommand
  | DropCallsCommand
  | CheckCommand
  | OpposeCommand
  | AttackCommand
  | RerollCommand
  | StandCommand
  | ResistCommand
  | ChooseToFailCommand
  | SettleRollCommand
  | NarrateCommand
  | DescribeWoundCommand
  | BoostCommand
  | NominateCommand
  | SecondCommand
  | DismissCommand
  | AwardBennieCommand
  | ActOnGoalCommand
  | PayFlawCommand
  | ChooseFateCommand
  | HonorDeathCommand
  | RecoverCommand
  | BuyRankCommand
  | ProposeAbilityCommand
  | JudgeAbilityCommand
  | CorrectCommand
  | SetWoundsCommand
  | SetConditionCommand
  | RemoveActorCommand
  | CorrectTextCommand
  | AdjustRollCommand
  | SetCardCommand
  | CorrectSceneCommand
  | CorrectPlotCommand
  | SetOptionsCommand
  | OpenThemeStepCommand
  | NameFilmsCommand
  | DefineElementCommand
  | BidOnElementCommand
  | StrikeElementCommand
  | SetThemeCommand
  | AddPersonCommand
  | EditPersonCommand
  | RemovePersonCommand
  | ChangeMapCommand
  | MovePersonCommand
  | TidyMapCommand
  | PreparePersonCommand
  | BringOnCommand
  | PutOnMapCommand
  | IdentifyNpcCommand
  | TellApartCommand
  | WriteNoteCommand
  | SetAntagonistCommand
  | HidePersonCommand
  | WriteAimCommand
  | DropAimCommand
  | MergePeopleCommand
  | OutlinePlotCommand
  | WriteActCommand
  | DropActCommand
  | PlanForCharacterCommand
  | ResolveFlawCommand
  | WriteCardCommand
  | MoveCardCommand
  | CopyCardCommand
  | DropCardCommand
  | ClearPlayedCardsCommand
  | PlayCardCommand
  | ResolveSceneCommand
  | DismissHintCommand
  | PasteAdventureCommand;
export type Roller = { rank?: number; details?: number; boosts?: number; wound?: number; rerolls?: number };
export type CheckQuestion = { roller: Roller; target?: number };
export type AttackQuestion = { attacker: Roller; defender: Roller; weapon?: number; armor?: number; two_handed?: boolean; rounding?: "down" | "nearest"; out_at?: 8 | 9 };
export type Tools = {
  "check": { request: CheckQuestion; answer: CheckAnswer };
  "attack": { request: AttackQuestion; answer: AttackAnswer };
};
