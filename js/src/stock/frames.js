// Jupyter's messages, to and from what a websocket or a worker carries.
import { base64ToBuffer, bufferToBase64 } from "@jupyter-widgets/base-manager/lib/utils.js";

/**
 * @import { Frame } from "./load.js"
 *
 * @typedef {object} Message
 * @property {{msg_id: string, msg_type: string}} header
 * @property {{msg_id?: string}} parent_header
 * @property {any} content
 * @property {object} metadata
 * @property {(ArrayBuffer | ArrayBufferView)[]} buffers
 */

// A binary frame starts with a count of its parts and the offset of each. The first part is JSON.
const WORD = 4;

/**
 * @param {Frame} frame
 * @returns {Message}
 */
export function decode(frame) {
  if (typeof frame === "string") {
    const message = JSON.parse(frame);
    /** @type {string[]} */
    const buffers = message.buffers ?? [];
    return { ...message, buffers: buffers.map((text) => new DataView(base64ToBuffer(text))) };
  }
  const head = new DataView(frame);
  const starts = Array.from({ length: head.getUint32(0) }, (_, i) =>
    head.getUint32(WORD * (i + 1)),
  );
  const [json, ...buffers] = starts.map((start, i) => frame.slice(start, starts[i + 1]));
  const message = JSON.parse(new TextDecoder().decode(json));
  return { ...message, buffers: buffers.map((buffer) => new DataView(buffer)) };
}

/**
 * @param {Message} message
 * @param {boolean} textOnly
 * @returns {Frame}
 */
export function encode({ buffers, ...message }, textOnly) {
  if (buffers.length === 0) return JSON.stringify(message);
  const bytes = buffers.map(bytesOf);
  if (textOnly) {
    const texts = bytes.map((part) => bufferToBase64(part.slice().buffer));
    return JSON.stringify({ ...message, buffers: texts });
  }
  const parts = [new TextEncoder().encode(JSON.stringify(message)), ...bytes];
  let offset = WORD * (parts.length + 1);
  const frame = new Uint8Array(parts.reduce((size, part) => size + part.length, offset));
  const head = new DataView(frame.buffer);
  head.setUint32(0, parts.length);
  parts.forEach((part, index) => {
    head.setUint32(WORD * (index + 1), offset);
    frame.set(part, offset);
    offset += part.length;
  });
  return frame.buffer;
}

/** @param {ArrayBuffer | ArrayBufferView} buffer */
function bytesOf(buffer) {
  return ArrayBuffer.isView(buffer)
    ? new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.byteLength)
    : new Uint8Array(buffer);
}
