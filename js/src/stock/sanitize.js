// Takes the place of sanitize-html, with which the upstream manager cleans a label's HTML.
import DOMPurify from "dompurify";

/**
 * @param {string} html
 * @param {{allowedTags: string[], allowedAttributes: Record<string, string[]>}} allowed
 */
export default function sanitize(html, { allowedTags, allowedAttributes }) {
  const ALLOWED_ATTR = Object.values(allowedAttributes).flat();
  return DOMPurify.sanitize(html, { ALLOWED_TAGS: allowedTags, ALLOWED_ATTR });
}
