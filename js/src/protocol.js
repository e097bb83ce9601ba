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
 * @typedef {import("./protocol/board.js").BoardMessage} BoardMessage
 * @typedef {import("./protocol/board.js").BoardSnapshot} BoardSnapshot
 * @typedef {import("./protocol/board.js").Face} Face
 * @typedef {import("./protocol/board.js").Card} Card
 * @typedef {import("./protocol/board.js").Best} Best
 * @typedef {import("./protocol/board.js").Setup} Setup
 * @typedef {import("./protocol/drill.js").DrillMessage} DrillMessage
 * @typedef {import("./protocol/drill.js").DrillSnapshot} DrillSnapshot
 * @typedef {import("./protocol/drill.js").Token} Token
 * @typedef {import("./protocol/drill.js").Choice} Choice
 * @typedef {import("./protocol/drill.js").Question} Question
 * @typedef {import("./protocol/drill.js").Standing} Standing
 * @typedef {import("./protocol/example.js").ExampleMessage} ExampleMessage
 * @typedef {import("./protocol/example.js").ExampleSnapshot} ExampleSnapshot
 * @typedef {import("./protocol/example.js").Piece} Piece
 *
 * @typedef {{type: "late", id: string, value: string, seconds: number}} LateAnswer
 * @typedef {{type: "late", id: string, table: string, first: string, second: string,
 *   seconds: number, peeked: boolean}} LatePair
 * @typedef {CommonMessage | BoardMessage | DrillMessage | ExampleMessage | LateAnswer | LatePair} Message
 * @typedef {BoardSnapshot | DrillSnapshot | ExampleSnapshot} Snapshot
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
