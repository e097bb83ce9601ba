/** Translations by language and then by English text. The build fills it from the catalogue. */
declare const CATALOGUES: Record<string, Record<string, string> | undefined>;
