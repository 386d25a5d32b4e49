// Written by scripts/client_types.py. Do not edit.
export type SeatView = { id: string; name: string; initials: string; host: boolean; real_dice: boolean; online: boolean };
export type Roll = { what: string; sides: number; faces: number[]; typed?: boolean };
export type WaitView = { id: string; seats: string[]; what: string; can_force: boolean; so_far: Roll[] };
export type TimerView = { id: string; seconds: number; remaining: number };
export type TableView = { id: string; game: string; title: string; has_gm: boolean; gm_is_computer: boolean; seats: SeatView[]; waiting: WaitView[]; timer: TimerView | null; silence: string | null; invites_open: boolean; invite_generation: number; watch_generation: number; tv_code: boolean; tv_handout: number; journal_revision: number };
export type UndoView = { action: number; text: string; free: boolean };
export type RedoView = { action: number; text: string };
export type UndoRequestView = { id: string; seat: string; text: string; awaited: string[] };
export type DicePrompt = { step: string; seat: string; what: string; sides: number; count: number; so_far: Roll[]; can_cancel: boolean; secret: boolean; heading: string };
export type SeatRequestView = { id: string; name: string; seat: string | null; number: number; remaining: number };
export type Modifier = { name: string; value: number };
export type LogEntry = { revision: number; text: string; at: number; seat: string; kind?: string; rule?: string; rolls?: Roll[]; modifiers?: Modifier[]; story?: "beat" | "evening" | "scene" | null; data?: unknown; secret?: boolean; struck?: boolean; by?: string; to?: string[] | null };
export type TextBlank = { kind: "text"; field: string; label: string; value?: string; optional?: boolean; max_length?: number; suggestions?: string[] };
export type NumberBlank = { kind: "number"; field: string; label: string; low: number; high: number; value?: number | null; optional?: boolean; where?: Record<string, number[]> };
export type FlagBlank = { kind: "flag"; field: string; label: string; value?: boolean };
export type Choice = { value: string | number; label: string };
export type PickBlank = { kind: "pick"; field: string; label: string; choices: Choice[]; value?: string | number | null; optional?: boolean; least?: number; most?: number | null };
export type DataBlank = { kind: "data"; field: string; label: string; schema?: string };
export type PictureBlank = { kind: "picture"; field: string; label: string; value?: string; portrait?: boolean };
export type Offer = { command: Record<string, unknown>; label: string; blanks?: (TextBlank | NumberBlank | FlagBlank | PickBlank | DataBlank)[]; why_not?: string; menu?: string; seen_by?: string; pictures?: PictureBlank[] };
export type PrivateNote = { subject: string; title: string; text: string; picture: string };
export type Snapshot = { revision: number; view: unknown; offers: Offer[]; entries: LogEntry[]; log_changed: boolean; table: TableView; me: string | null; stand_in: boolean; undo: UndoView | null; redo: RedoView | null; undo_request: UndoRequestView | null; dice: DicePrompt[]; notes: PrivateNote[]; seat_requests: SeatRequestView[]; unseen: number[] };
export type LogPage = { entries: LogEntry[]; more: boolean };
export type ReplayFrame = { revision: number; view: unknown; entries: LogEntry[] };
export type Replay = { frames: ReplayFrame[]; more: boolean };
export type JournalLine = { text: string; id: string; by: string; secret: boolean; prepared: boolean; markdown: boolean; done: boolean; can_edit: boolean; can_remove: boolean };
export type ChronicleScene = { title: string; beats: JournalLine[] };
export type Evening = { id: number; title: string; started: number; ended: number; scenes: ChronicleScene[]; recap: JournalLine | null; named: boolean };
export type Handout = { picture: string; text: string; at: number; revisions: number[]; to: string[] | null };
export type Chronicle = { title: string; evenings: Evening[]; threads: JournalLine[]; handouts: Handout[] };
export type SearchHit = { place: string; title: string; text: string; excerpt: string; picture: string; secret: boolean };
export type SearchResults = { hits: SearchHit[]; more: boolean };
export type SeatToken = { seat: string; token: string; name: string };
export type CreatedTable = { table: string; seat: string; token: string; invite: string; others: SeatToken[] };
export type InvitePreview = { game: string; title: string; seats: SeatView[] };
export type Link = { token: string; generation: number; maker: string };
export type SeatRequestStatus = { state: "allowed" | "declined" | "ended" | "waiting"; request: SeatRequestView | null; host: SeatView | null; seated: SeatToken | null };
export type HostSeatRequest = { table: string; title: string; request: SeatRequestView };
export type NewTable = { game?: string; title?: string | null; name: string; options?: Record<string, unknown> | null; sample?: boolean; solo?: boolean; adventure?: string | null; files?: string[] };
export type JoinRequest = { name: string; invite?: string; id?: string | null };
export type InviteRequest = { invite: string };
export type CommandRequest = { id: string; command: unknown; as?: string | null; dice?: number[] };
export type PreviewRequest = { command: unknown; as?: string | null };
export type CommandResult = { revision: number };
export type NewLink = { kind: "invite" | "seat" | "watch"; seat?: string | null; replace?: boolean };
export type QrText = { text: string };
export type QrCode = { rows: string[] };
export type Hello = { token: string; as?: string | null; presence?: boolean; brief?: boolean; reach?: boolean };
export type ShownCode = { code: string; renew_after: number };
export type TypedCode = { code: string };
export type HostSeatRequests = { waiting: HostSeatRequest[] };
export type OwnersAnswer = { table: string; request: string; allow: boolean };
export type CodePreview = { table: string; code: string; preview: InvitePreview };
export type NewSeatRequest = { id: string; invite?: string; code?: string; name?: string | null; seat?: string | null };
export type OwnId = { id: string };
export type PairedTv = { table: string | null; token: string | null };
export type GameInfo = { id: string; title: string; blurb: string; has_gm: boolean; has_adventures: boolean };
export type TunnelStatus = { state: "checking" | "failed" | "open" | "starting"; url: string | null; problem: string };
export type ReachView = { scope: "anywhere" | "computer" | "wifi"; url: string | null; fixed: boolean; tunnel: TunnelStatus | null };
export type Network = { address: string; adapter: string };
export type ReachOptions = { why_not: Record<string, string>; networks: Network[]; wifi_url: string | null };
export type ServerInfo = { version: string; games: GameInfo[]; needs_key: boolean; why_no_tables: string; is_owner: boolean; reach: ReachView; reach_options: ReachOptions | null };
export type OwnerKey = { key: string };
export type ReachRequest = { scope: "anywhere" | "computer" | "wifi"; address?: string | null };
export type NewPicture = { picture: string };
export type Crop = { left: number; top: number; right: number; bottom: number };
export type ListedTable = { table: string; game: string; title: string; host: string; host_seat: string; seats: number; played: number; imported: number };
export type OwnedTables = { tables: ListedTable[] };
export type BackedUpTable = { table: string; title: string };
export type BackupView = { file: string; made: number; occasion: string; tables: number; deleted: BackedUpTable[] };
export type BackupList = { folder: string; backups: BackupView[] };
export type NewerItem = { key: string; stamp: number; value: string | null };
export type SyncAnswer = { has_cookie: boolean; stamps: Record<string, number>; newer: NewerItem[]; wanted: string[]; problem: string | null };
export type ItemChange = { key: string; value?: string | null; game?: string | null };
export type SyncRequest = { seen: Record<string, number>; changes: ItemChange[] };
export type TableStatus = { table: string; game: string; title: string; played: number; imported: number; seats: Record<string, string>; awaited: string[]; host: string };
export type StatusAnswer = { tables: TableStatus[] };
export type HeldTable = { table: string; tokens: string[] };
export type StatusRequest = { tables: HeldTable[] };
export type ShelfEntry = { id: string; game: string; title: string; sessions: number; genre: string; blurb: string };
export type Shelf = { adventures: ShelfEntry[] };
export type LineNote = { line: number; text: string };
export type Mark = { line: number; last: number; kind: "doubt" | "kept" | "public" | "understood"; text: string };
export type AdventureCheck = { game: string; title: string; counts: Record<string, number>; notes: LineNote[]; summary: string; marks: Mark[]; added: string[]; updated: string[]; left: string[] };
export type DraftCheck = { check: AdventureCheck | null };
export type AdventureDraft = { text: string; game?: string; files?: string[]; is_edit?: boolean };
export type UnpackedAdventure = { text: string; files: string[] };
export type PictureFile = { file: string; picture: string };
export type UploadedPictures = { pictures: PictureFile[] };
export type PasteAdventureCommand = { type: "paste_adventure"; text: string; pictures?: PictureFile[]; is_edit?: boolean; answers?: string };
export type SayCommand = { type: "say"; text: string; secret?: boolean; to?: string[] | null; answers?: string };
export type RollCommand = { type: "roll"; expression: string; secret?: boolean; to?: string[] | null; answers?: string };
export type ShowCommand = { type: "show"; picture?: string; text?: string; to?: string[] | null; answers?: string };
export type HandoutSeenCommand = { type: "handout_seen"; revision: number; answers?: string };
export type HandoutTakeDownCommand = { type: "handout_take_down"; answers?: string };
export type JournalAddCommand = { type: "journal_add"; text: string; kind?: "line" | "recap" | "thread"; evening?: number; answers?: string };
export type JournalStarCommand = { type: "journal_star"; revision: number; place?: number; answers?: string };
export type JournalEditCommand = { type: "journal_edit"; id: string; text?: string | null; shown?: boolean | null; done?: boolean | null; answers?: string };
export type JournalRemoveCommand = { type: "journal_remove"; id: string; answers?: string };
export type UndoCommand = { type: "undo"; action?: number | null; answers?: string };
export type RedoCommand = { type: "redo"; action?: number | null; answers?: string };
export type UndoAnswerCommand = { type: "undo_answer"; agree: boolean; answers?: string };
export type DiceFacesCommand = { type: "dice_faces"; step: string; faces?: number[] | null; answers?: string };
export type DiceCancelCommand = { type: "dice_cancel"; step: string; answers?: string };
export type ForceStepCommand = { type: "force_step"; step: string; answers?: string };
export type SeatDiceCommand = { type: "seat_dice"; real: boolean; answers?: string };
export type SeatRenameCommand = { type: "seat_rename"; seat: string; name: string; answers?: string };
export type SeatOrderCommand = { type: "seat_order"; seats: string[]; answers?: string };
export type SeatRemoveCommand = { type: "seat_remove"; seat: string; keep_invite?: boolean; answers?: string };
export type SeatHostCommand = { type: "seat_host"; seat: string; answers?: string };
export type TableRenameCommand = { type: "table_rename"; title: string; answers?: string };
export type InvitesCloseCommand = { type: "invites_close"; answers?: string };
export type WatchersCloseCommand = { type: "watchers_close"; answers?: string };
export type SeatRequestAnswerCommand = { type: "seat_request_answer"; request: string; allow: boolean; answers?: string };
export type TvCodeCommand = { type: "tv_code"; shown: boolean; answers?: string };
export type TableCommand =
  | SayCommand
  | RollCommand
  | ShowCommand
  | HandoutSeenCommand
  | HandoutTakeDownCommand
  | JournalAddCommand
  | JournalStarCommand
  | JournalEditCommand
  | JournalRemoveCommand
  | UndoCommand
  | RedoCommand
  | UndoAnswerCommand
  | DiceFacesCommand
  | DiceCancelCommand
  | ForceStepCommand
  | SeatDiceCommand
  | SeatRenameCommand
  | SeatOrderCommand
  | SeatRemoveCommand
  | SeatHostCommand
  | TableRenameCommand
  | InvitesCloseCommand
  | WatchersCloseCommand
  | SeatRequestAnswerCommand
  | TvCodeCommand;
