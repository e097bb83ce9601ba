// Everything that passes between the page and Python. tests/play/test_protocol.py holds Python
// to these types.

/**
 * Up, as custom messages. The channel adds the envelope.
 *
 * @typedef {object} Envelope
 * @property {string} view A random id for one view of the widget.
 * @property {number} seq Counts that view's messages from 1.
 * @property {number} clock Seconds for which the view has been on show.
 * @property {Records} [records] Stored records that Python has not seen yet.
 *
 * @typedef {Record<string, string | null>} Records JSON text by key; null removes.
 *
 * @typedef {{type: "hello", link: string, place: string, app: boolean, solo: boolean,
 *     tab: string | null, language: string | null}
 *   | {type: "language", language: string}} CommonMessage
 *
 * @typedef {{type: "tap", card: string}
 *   | {type: "stock" | "release" | "undo" | "hint" | "think" | "peek" | "replay"}
 *   | {type: "offer", name: string}
 *   | {type: "help", hints: boolean, explain: boolean, warn: boolean}
 *   | {type: "deal", link: string} | LatePair} BoardMessage
 *
 * A drill's messages name the `turn` that they were meant for, and a stale one does nothing.
 *
 * @typedef {{type: "answer", turn: string, value: string}
 *   | {type: "clue" | "next" | "again", turn: string} | LateAnswer} DrillMessage
 *
 * "late" is an answer from before a reload. Its `id` is its attempt's: a drill's `turn`, or the
 * `view` and `seq` of a pair's second tap.
 *
 * @typedef {{type: "late", id: string, value: string, seconds: number}} LateAnswer
 * @typedef {{type: "late", id: string, table: string, first: string, second: string,
 *   seconds: number, peeked: boolean}} LatePair
 *
 * @typedef {{type: "take", piece: number} | {type: "restart"}} ExampleMessage
 *
 * @typedef {CommonMessage | BoardMessage | DrillMessage | ExampleMessage} Message
 */

/**
 * Down, as a custom message just before the snapshot that confirms it.
 *
 * @typedef {{type: "store", records: Records}} StoreMessage
 */

/**
 * Down, in the `snapshot` trait.
 *
 * @typedef {object} Header
 * @property {number} revision
 * @property {Record<string, number>} acks The last `seq` handled, by view.
 * @property {string} language
 * @property {string} notice A problem to show in place of the talk.
 *
 * @typedef {object} Talk
 * @property {string} text
 * @property {string} headline A sum, set large.
 * @property {"plain" | "right" | "wrong" | "coach"} tone
 * @property {string} picture SVG drawn by Python.
 * @property {string} heard For screen readers only.
 * @property {{name: string, label: string}[]} offers Buttons that go with it.
 *
 * @typedef {{value: number, letter: string}} Face
 *
 * @typedef {object} Card
 * @property {string} id
 * @property {number} value
 * @property {string} letter
 * @property {"c" | "d" | "h" | "s"} suit
 * @property {string} label
 * @property {"pyramid" | "stock" | "waste"} pile
 * @property {number} row
 * @property {number} column
 * @property {boolean} free
 * @property {boolean} alone It leaves in one tap.
 * @property {"wrong" | "lit" | null} mark
 *
 * @typedef {object} Best
 * @property {"moves" | "seconds" | "points"} by
 * @property {number} value
 * @property {boolean} helped
 * @property {number | null} alone The best without help, when this one had help.
 * @property {boolean} new The game just won set it.
 *
 * @typedef {object} Setup
 * @property {string} preset The preset that the rules are nearest to.
 * @property {boolean} custom The rules differ from that preset.
 * @property {string} rules The rules as a query string.
 * @property {"regular" | "easy"} mode
 * @property {number | null} deal
 * @property {number} target
 * @property {number} rows
 * @property {boolean} openStock
 * @property {boolean} clearAll
 * @property {boolean} hasStock
 * @property {boolean} showsClock
 * @property {string | null} link A query string for this game; null for a typed deck.
 *
 * @typedef {object} Board
 * @property {"board"} kind
 * @property {string} table Changes with each new deal.
 * @property {"playing" | "stuck" | "won"} state
 * @property {Card[]} cards The face-up ones.
 * @property {string | null} selected
 * @property {number} lookingSince The envelope's clock when the search for the next pair began.
 * @property {number} stock
 * @property {number} waste
 * @property {number} foundation
 * @property {"draw" | "recycle" | null} stockMove
 * @property {boolean} stockLit
 * @property {number | null} passesLeft After this one; null for no limit.
 * @property {number} moves
 * @property {number} score
 * @property {{seconds: number, running: boolean}} clock
 * @property {Talk} talk
 * @property {boolean} thinking The coach wants a "think" message, to go on.
 * @property {{hints: boolean, explain: boolean, warn: boolean, fixed: string[]}} help
 * @property {{cards: number, rows: number, time: number, total: number,
 *   helped: boolean} | null} win
 * @property {{step: number, steps: number, lostAt: number | null,
 *   playing: boolean} | null} review
 * @property {Best[]} best
 * @property {Face[][]} pairs
 * @property {Setup} setup
 * @property {boolean} linked The address bar should follow `setup.link`.
 *
 * @typedef {Header & Board} BoardSnapshot
 */

/**
 * @typedef {{type: "number" | "sign" | "blank" | "card", text: string, letter?: string,
 *   spoken?: string}} Token
 * @typedef {{type: "text" | "card", value: string, text: string, letter?: string,
 *   spoken: string}} Choice
 *
 * @typedef {object} Question
 * @property {string} id
 * @property {string} kind
 * @property {string} prompt
 * @property {Token[]} tokens
 * @property {string} spoken
 * @property {"keypad" | "cards" | "choices"} input
 * @property {Choice[]} choices
 *
 * @typedef {object} Standing
 * @property {string} text The fact; while a round is on, with a part left blank.
 * @property {"new" | "growing" | "fluent"} level
 * @property {boolean} met It came up in the round just finished.
 *
 * @typedef {object} Drill
 * @property {"drill"} kind
 * @property {"asking" | "right" | "wrong" | "finished"} phase
 * @property {boolean} exitCheck
 * @property {string} turn
 * @property {number} number The question's, from 1.
 * @property {number} length The most questions that the round may have.
 * @property {boolean[]} marks For each question answered: right first time, without help.
 * @property {Question | null} question
 * @property {string[]} given This question's answers so far.
 * @property {string | null} told The answer, once the talk has given it away.
 * @property {Talk} talk
 * @property {boolean} hints
 * @property {boolean} canAnswer
 * @property {boolean} canHelp
 * @property {boolean} canGoOn
 * @property {{seconds: number, at: number | null}} stopwatch `at` is the envelope's clock at that
 *   reading; null once it has stopped.
 * @property {Standing[]} facts
 *
 * @typedef {Header & Drill} DrillSnapshot
 */

/**
 * @typedef {object} Piece Something to tap in a worked example.
 * @property {"counter" | "jump" | "part"} role
 * @property {string} text
 * @property {string} label
 * @property {"ready" | "waiting" | "taken"} status
 *
 * @typedef {object} Example
 * @property {"example"} kind
 * @property {string[]} panels SVG drawn by Python.
 * @property {Piece[]} pieces
 * @property {Talk} talk
 * @property {boolean} finished
 * @property {string} strategy Its name, once finished.
 *
 * @typedef {Header & Example} ExampleSnapshot
 * @typedef {BoardSnapshot | DrillSnapshot | ExampleSnapshot} Snapshot
 */

/**
 * The part of anywidget's model interface that we use.
 *
 * @typedef {object} Model
 * @property {(trait: "snapshot") => Snapshot | undefined} get
 * @property {(event: string, listener: (data?: any) => void) => void} on
 * @property {(event: string, listener: (data?: any) => void) => void} off
 * @property {(message: Message & Envelope) => void} send
 */

export {};
