// Built from js/src by js/build.js.

// <define:CATALOGUES>
var define_CATALOGUES_default = { es: { "Make {target}": "Suma {target}", Fluent: "Dominada", Growing: "Creciendo", "Pairs that make {target}": "Parejas que suman {target}", "How to play": "Cómo se juega", "Tell me more": "Dime más", Review: "Repasar", "Tap two cards that make {target}.": "Toca dos cartas que sumen {target}.", "{target} goes by itself.": "El {target} sale solo.", Reload: "Recargar", "Not you?": "¿No eres tú?", Start: "Empezar", Rules: "Reglas", Mode: "Modo", "Allow hints": "Permitir pistas", "Explain each move": "Explicar cada jugada", "Warn before a losing move": "Avisar antes de una jugada que pierde", Erase: "Borrar", English: "Español", "Not saved": "Sin guardar", Time: "Tiempo", Lessons: "Lecciones", Moves: "Jugadas", Score: "Puntos", Pyramid: "Pirámide", Cards: "Cartas", Undo: "Deshacer", Hint: "Pista", Pairs: "Parejas", "New game": "Otro juego", More: "Más", Back: "Atrás", Next: "Seguir", Done: "Listo", "Best scores": "Mejores marcas", Share: "Compartir", "For teachers": "Para docentes", Relaxed: "Tranquilo", "Draw for ever": "Vueltas sin fin", Classroom: "Para clase", "A short game": "Un juego corto", "Cards 1 to 10": "Cartas del 1 al 10", Microsoft: "Microsoft", "Stock 3 times": "El mazo 3 veces", Classic: "Clásico", "Clear all 52": "Juega las 52", Any: "Cualquiera", "These rules": "Estas reglas", "Make {target}, {rows} rows": "Suma {target}, {rows} filas", "Replay this deal": "Repetir reparto", "This one is {number}.": "Este es el {number}.", Easy: "Fácil", "Can always be won": "Siempre se puede ganar", Regular: "Normal", "A fair shuffle": "Barajado al azar", "Deal number": "Número de reparto", Redo: "Rehacer", "Times that the stock can start again:": "Veces que el mazo puede empezar de nuevo:", Stock: "Mazo", Waste: "Descarte", Played: "Listas", "Draw a card. Cards in the stock: {count}": "Sacar una carta. Cartas en el mazo: {count}", "Turn the waste over": "Voltear el descarte", "The stock is spent": "El mazo se agotó", "This link opens only on this computer. For tablets, start the app with --school.": "Este enlace solo se abre en este equipo. Para tabletas, inicia la aplicación con --school.", "Copied.": "Copiado.", "It could not be copied. Copy it from the box.": "No se pudo copiar. Cópialo del recuadro.", "Copy the link": "Copiar el enlace", "Link to this game": "Enlace a este juego", "A friend gets the very same cards.": "Quien lo abra tendrá las mismas cartas.", "White cards are free. Dark cards are covered.": "Las cartas blancas están libres. Las oscuras están tapadas.", "No pair? Tap the stock for a new card.": "¿No hay pareja? Toca el mazo para sacar otra carta.", "Clear every card to win.": "Quita todas las cartas para ganar.", "Clear the pyramid to win.": "Quita toda la pirámide para ganar.", "Keys: arrows move, Enter picks, D draws, U undoes, R redoes, H hints, N deals.": "Teclas: las flechas mueven, Intro elige, D saca, U deshace, R rehace, H da una pista, N reparte.", "with help": "con ayuda", "Without help: {best}": "Sin ayuda: {best}", "Win a game to set the first one.": "Gana una partida para tener la primera.", "Fewest moves": "Menos jugadas", Fastest: "Más rápido", "Most points": "Más puntos", "Link to this deal, with these settings": "Enlace a este reparto, con estos ajustes", "These settings last only in this link, so bookmark it or hand it out.": "Estos ajustes solo se guardan en este enlace: añádelo a favoritos o compártelo.", "Grey ones are fixed by the link or the notebook.": "Las opciones en gris las fija el enlace o el cuaderno.", "You won!": "¡Ganaste!", "Row bonus": "Premio por filas", "Time bonus": "Premio por tiempo", Total: "Total", "Play again": "Jugar otra vez", "My facts": "Mis sumas", "Question {number} of {count}": "Pregunta {number} de {count}", Help: "Ayuda", "Keep going": "Otra pregunta", "Another round": "Otra ronda", Practice: "Práctica", New: "Nuevo", Check: "Comprobar", Again: "Otra vez", "Worked example": "Ejemplo resuelto", "Type your name first.": "Escribe primero tu nombre.", "There are no answers to hand in yet.": "Todavía no hay respuestas para entregar.", "Saved. Give the file to your teacher.": "Guardado. Dale el archivo a tu profe.", "This browser cannot keep another pupil's work.": "Este navegador no puede guardar el trabajo de otra persona.", "Save my work": "Guardar mi trabajo", "Hand in": "Entregar", "Your name": "Tu nombre", "Someone else's turn on this device?": "¿Le toca a otra persona en este dispositivo?", "New pupil": "Otra persona", Steps: "Pasos", "Step {step} of {steps}": "Paso {step} de {steps}", Finish: "Terminar", "Wait a little. Your teacher can help.": "Espera un poco. Tu profe te puede ayudar.", "Look at your card. Try again.": "Mira tu tarjeta. Prueba otra vez.", "No connection. Try again.": "No hay conexión. Prueba otra vez.", "Not those pictures.": "Esos dibujos no son.", "Tap your 3 pictures.": "Toca tus 3 dibujos.", "Start again": "Empezar de nuevo", "Change pupil": "Cambiar de estudiante", "Who is playing": "Quién juega", Close: "Cerrar", "The connection was lost. Reload the page to go on.": "Se perdió la conexión. Recarga la página para seguir.", "Light theme": "Tema claro", "Dark theme": "Tema oscuro", "Read aloud": "Leer en voz alta", what: "cuánto", plus: "más", minus: "menos", equals: "es igual a", "The connection was lost. Please wait.": "Se perdió la conexión. Espera, por favor.", "The connection to Python was lost. Wait, or run this cell again.": "Se perdió la conexión con Python. Espera o vuelve a ejecutar esta celda.", "This browser's storage is full. You can play, but nothing is saved.": "El almacenamiento de este navegador está lleno. Puedes jugar, pero no se guarda nada.", "This browser's storage is blocked. You can play, but nothing is saved.": "El almacenamiento de este navegador está bloqueado. Puedes jugar, pero no se guarda nada." } };

// src/shared/dom.js
var FOCUSABLE = /* @__PURE__ */ new Set(["a", "button", "dialog", "input", "select", "summary"]);
function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  if (tag === "button") element.setAttribute("type", "button");
  if (FOCUSABLE.has(tag) || "tabindex" in attributes) element.dataset.lmSuppressShortcuts = "true";
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else setAttributes(element, { [name]: value });
  }
  fill(element, ...children);
  return element;
}
function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child ? [child] : []));
}
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value === false || value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}
function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = String(text);
}
function changeDetector() {
  let last = "";
  return (data) => {
    const before = last;
    last = JSON.stringify(data);
    return last !== before;
  };
}
function randomId() {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");
}
function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

// src/shared/channel.js
var PATIENCE_MS = 4e3;
var Channel = class {
  /** @type {(Message & Envelope)[]} */
  pending = [];
  /** Python has answered this view at least once. */
  answered = false;
  #view = randomId();
  #seq = 0;
  #silent = false;
  /** @type {Line} */
  #line = "open";
  #timer = 0;
  #model;
  #store;
  #onChange;
  #watch;
  #listeners;
  /**
   * @param {Model} model
   * @param {import("./store.js").Store} store
   * @param {HTMLElement} root
   * @param {() => void} onChange
   */
  constructor(model, store, root, onChange) {
    this.#model = model;
    this.#store = store;
    this.#onChange = onChange;
    this.#watch = watchTimeOnShow(root);
    this.#listeners = Object.entries({
      "change:snapshot": () => this.#onSnapshot(),
      "msg:custom": (message) => {
        if (message?.type === "store") store.write(message.records);
      },
      // Only our own pages can tell; elsewhere the timeout has to do.
      "page:line": (line) => {
        this.#line = line;
        if (line === "open") this.#resend();
        onChange();
      }
    });
    for (const [event, listener] of this.#listeners) model.on(event, listener);
  }
  get lost() {
    return this.#silent || this.#line !== "open";
  }
  get serverAway() {
    return this.#line === "away";
  }
  /** @param {Message} message */
  send(message) {
    this.#store.failureIsNews = false;
    const records = this.#store.takeChanges();
    const envelope = { view: this.#view, seq: ++this.#seq, clock: this.#watch.seconds(), records };
    const sealed = { ...message, ...envelope };
    this.pending.push(sealed);
    if (this.pending.length === 1) this.#startWaiting();
    this.#post(sealed);
    this.#onChange();
  }
  close() {
    clearInterval(this.#timer);
    this.#watch.stop();
    for (const [event, listener] of this.#listeners) this.#model.off(event, listener);
  }
  #onSnapshot() {
    const handled = this.#model.get("snapshot")?.acks[this.#view] ?? 0;
    if (this.pending.some((message) => message.seq <= handled)) {
      this.pending = this.pending.filter((message) => message.seq > handled);
      this.answered = true;
      this.#silent = false;
      this.#startWaiting();
    }
    this.#onChange();
  }
  #startWaiting() {
    clearInterval(this.#timer);
    if (this.pending.length === 0) return;
    this.#timer = setInterval(() => {
      this.#silent = true;
      this.#resend();
      this.#onChange();
    }, PATIENCE_MS);
  }
  #resend() {
    for (const message of this.pending) this.#post(message);
  }
  /** @param {Message & Envelope} message */
  #post(message) {
    try {
      this.#model.send(message);
    } catch {
      this.#silent = true;
    }
  }
};
function watchTimeOnShow(root) {
  let banked = 0;
  let since = null;
  let inView = false;
  const update = () => {
    const now = performance.now();
    if (since !== null) banked += now - since;
    since = inView && !document.hidden && !document.querySelector("dialog[open]") ? now : null;
  };
  const observer = new IntersectionObserver((entries) => {
    inView = entries[entries.length - 1].isIntersecting;
    update();
  });
  observer.observe(root);
  const events = ["visibilitychange", "pyramid-widget:dialog"];
  for (const event of events) document.addEventListener(event, update);
  return {
    seconds() {
      update();
      return Math.round(banked) / 1e3;
    },
    stop() {
      observer.disconnect();
      for (const event of events) document.removeEventListener(event, update);
    }
  };
}

// src/shared/icons.js
var SUITS = {
  c: "M12 1.5a5 5 0 0 0-4.3 7.6A5 5 0 1 0 10.7 17L9 22.5h6L13.3 17a5 5 0 1 0 3-7.9A5 5 0 0 0 12 1.5z",
  d: "M12 1q3.6 6.2 9 11-5.4 4.8-9 11-3.6-6.2-9-11 5.4-4.8 9-11z",
  h: "M12 22C6 16.5 1.5 13 1.5 8A5.4 5.4 0 0 1 12 6.3 5.4 5.4 0 0 1 22.5 8c0 5-4.5 8.5-10.5 14z",
  s: "M12 1.5C7 6.5 2 9.5 2 14a4.7 4.7 0 0 0 8.7 2.5L9 22.5h6l-1.7-6A4.7 4.7 0 0 0 22 14c0-4.5-5-7.5-10-12.5z"
};
var STROKES = {
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  deal: "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 8.5v7M8.5 12h7",
  draw: "M4 12h15M13 6l6 6-6 6",
  erase: "M9 5h11a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1H9l-6.5-7zM11.5 9.5l5 5M16.5 9.5l-5 5",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z",
  growing: "M7 21h10M12 21v-9M12 15c-5 0-8-2.5-8-7.5 5 0 8 2.5 8 7.5zM12 12c0-5 3-8 8-8 0 5-3 8-8 8z",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.3 9.5a2.7 2.7 0 1 1 3.9 2.4c-.8.5-1.2 1-1.2 1.8M12 17v.1",
  hint: "M9.5 21h5M9 17.5h6c0-3 3.5-4 3.5-8.3a6.5 6.5 0 0 0-13 0C5.5 13.5 9 14.5 9 17.5z",
  lessons: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  more: "M4 6h16M4 12h16M4 18h16",
  next: "M9 5l7 7-7 7",
  pairs: "M12 3a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM6 15a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM18 15a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM10.5 9l-3 6M13.5 9l3 6",
  pause: "M8 5v14M16 5v14",
  play: "M7 4.5v15L19 12z",
  recycle: "M19.5 13a7.5 7.5 0 1 1-2.3-6.4L20 9M20 4v5h-5",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h4",
  review: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20",
  seed: "M7.5 16.5C6 11 9.5 7 16.5 7.5 17 14 13 18 7.5 16.5zM5 21h14",
  share: "M12 15V3.5M8 7l4-4 4 4M8 11H5v9.5h14V11h-3",
  speak: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
  spent: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM6 6l12 12",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3L12 17.2l-5.6 3.1L7.6 14 3 9.6l6.3-.8z",
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  tick: "M5 12.5l5 5L19 7",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4"
};
var icon = (name) => drawing("pw-icon", STROKES[name]);
var suitIcon = (suit) => drawing("pw-suit", SUITS[suit]);
function drawing(className, outline) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("class", className);
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", outline);
  return svg;
}

// src/shared/buttons.js
function iconButton(name, label, action, className = "") {
  const button = h(
    "button",
    // Unlike `disabled`, `aria-disabled` does not throw the focus away.
    {
      class: `pw-button ${className}`,
      onclick: () => !button.hasAttribute("aria-disabled") && action()
    },
    icon(name),
    h("span", {}, label)
  );
  return button;
}
function roundButton(name, label, action) {
  const attributes = { class: "pw-round", "aria-label": label, title: label, onclick: action };
  return h("button", attributes, icon(name));
}
function repeating(button) {
  button.toggleAttribute("data-repeats", true);
  return button;
}

// src/shared/words.js
var LANGUAGES = Object.fromEntries([
  ["en", "English"],
  ...Object.entries(define_CATALOGUES_default).map(([code, words]) => [code, words?.English ?? code])
]);
function wordsFor(language) {
  const catalogue = define_CATALOGUES_default[language] ?? {};
  return (english, values = {}) => (catalogue[english] || english).replace(/\{(\w+)\}/g, (_blank, name) => String(values[name]));
}

// src/shared/failure.js
function showFailure(el, language) {
  if (el.querySelector(".pw-message")) return;
  const _ = wordsFor(language);
  fill(
    el,
    h(
      "div",
      { class: "pw-message" },
      h("p", { role: "status" }, _("The connection was lost. Reload the page to go on.")),
      iconButton("recycle", _("Reload"), () => location.reload(), "pw-primary")
    )
  );
}

// src/shared/store.js
var PREFIX = "pyramid-widget/";
var KINDS = /^(game|win|attempts|round)\//;
function tabId() {
  try {
    const id = sessionStorage.getItem(`${PREFIX}tab`) ?? randomId();
    sessionStorage.setItem(`${PREFIX}tab`, id);
    return id;
  } catch {
    return null;
  }
}
var Store = class {
  /** @type {"full" | "blocked" | null} */
  failure = null;
  /** True from the first failure until the pupil's next tap. */
  failureIsNews = false;
  /** @type {Map<string, string>} What Python has been told of, or has written itself. */
  #known = /* @__PURE__ */ new Map();
  #prefix;
  /** @param {string} prefix */
  constructor(prefix) {
    this.#prefix = prefix;
  }
  /** @returns {Records} What other widgets and tabs have changed; at first, everything. */
  takeChanges() {
    const changes = {};
    try {
      const present = /* @__PURE__ */ new Map();
      for (const fullKey of Object.keys(localStorage)) {
        const key = fullKey.slice(this.#prefix.length);
        if (fullKey.startsWith(this.#prefix) && KINDS.test(key)) {
          present.set(key, localStorage.getItem(fullKey));
        }
      }
      for (const key of /* @__PURE__ */ new Set([...present.keys(), ...this.#known.keys()])) {
        if (present.get(key) !== this.#known.get(key)) changes[key] = present.get(key) ?? null;
      }
      this.#known = present;
    } catch (error) {
      this.#fail(error);
    }
    return changes;
  }
  /** @param {Records} records */
  write(records) {
    const entries = Object.entries(records);
    try {
      for (const [key, text] of entries) {
        if (text === null) continue;
        localStorage.setItem(this.#prefix + key, text);
        if (KINDS.test(key)) this.#known.set(key, text);
      }
      for (const [key, text] of entries) {
        if (text !== null) continue;
        localStorage.removeItem(this.#prefix + key);
        this.#known.delete(key);
      }
      this.failure = null;
    } catch (error) {
      this.#fail(error);
    }
  }
  /** @param {any} error */
  #fail(error) {
    if (!this.failure) this.failureIsNews = true;
    this.failure = error?.name === "QuotaExceededError" ? "full" : "blocked";
  }
};

// src/shared/preferences.js
var KEY = `${PREFIX}preferences`;
var FORMAT = 1;
var PREFERENCES_CHANGED = "pyramid-widget:preferences";
var chosen = {};
function readPreferences() {
  let stored;
  try {
    stored = JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    stored = null;
  }
  return {
    theme: ["light", "dark"].includes(stored?.theme) ? stored.theme : null,
    language: Object.keys(LANGUAGES).includes(stored?.language) ? stored.language : null,
    ...chosen
  };
}
function savePreferences(changes) {
  Object.assign(chosen, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify({ format: FORMAT, ...readPreferences() }));
  } catch {
  }
  dispatchEvent(new Event(PREFERENCES_CHANGED));
}

// src/shared/theme.js
function followTheme(element) {
  const device = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const jupyterIsLight = document.body.dataset.jpThemeLight;
    const dark = jupyterIsLight ? jupyterIsLight === "false" : device.matches;
    element.dataset.theme = readPreferences().theme ?? (dark ? "dark" : "light");
  };
  const jupyter = new MutationObserver(apply);
  jupyter.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  device.addEventListener("change", apply);
  addEventListener(PREFERENCES_CHANGED, apply);
  apply();
  return () => {
    jupyter.disconnect();
    device.removeEventListener("change", apply);
    removeEventListener(PREFERENCES_CHANGED, apply);
  };
}

// src/shared/keys.js
var DIGIT = new RegExp("^\\p{Nd}$", "u");
function listenForKeys(element, ownsPage, handle) {
  function onKey(event) {
    const target = (
      /** @type {HTMLElement} */
      event.target
    );
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (!element.contains(target)) {
      const elsewhere = target.closest("dialog, input, select, textarea, .pw-widget");
      const sliding = target.closest('[role="slider"], [contenteditable]');
      const covered = document.querySelector("dialog[open]");
      if (elsewhere || sliding || covered || element.offsetParent === null) return;
    }
    if (handle(event)) event.preventDefault();
  }
  const source = ownsPage ? document.body : element;
  source.addEventListener("keydown", onKey);
  return () => source.removeEventListener("keydown", onKey);
}
function letterOf({ key, code }) {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  const foreign = /^[\p{L}\p{M}]{1,2}$/u.test(key) || key === "Process";
  return foreign ? /^Key([A-Z])$/.exec(code)?.[1].toLowerCase() ?? "" : "";
}
function digitOf({ key, code }) {
  if (key === "Process") return /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? "";
  if (!DIGIT.test(key)) return "";
  const point = key.codePointAt(0) ?? 0;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(point - before - 1))) before++;
  return String(before % 10);
}

// src/shared/speech.js
function speakButton(speaker, words, onEnd) {
  if (!globalThis.speechSynthesis) return null;
  const { _ } = speaker;
  return roundButton("speak", _("Read aloud"), () => speak(speaker, words(), onEnd));
}
var latest;
function speak({ _, language }, words, onEnd) {
  const text = words.replace(/(^|\s)[?□](?=[\s.]|$)/g, ` ${_("what")}`).replace(/\s*\+\s*/g, ` ${_("plus")} `).replace(/\s*−\s*/g, ` ${_("minus")} `).replace(/\s*=\s*/g, ` ${_("equals")} `);
  const utterance = new SpeechSynthesisUtterance(text.trim());
  utterance.lang = language;
  utterance.rate = 0.85;
  const voices = speechSynthesis.getVoices();
  const local = voices.find((voice) => voice.localService && voice.lang.startsWith(language));
  if (local) utterance.voice = local;
  latest = utterance;
  utterance.onend = () => latest === utterance && onEnd?.();
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

// src/shared/talk.js
var ONWARD = "onward";
var SCALES = [1, 0.88, 0.8, 0.72, 0.64];
function createTalk(context, onOffer) {
  const status = h("div", { class: "pw-words", role: "status" });
  const picture = h("div", { class: "pw-diagram" });
  const offers = h("div", { class: "pw-offers" });
  let spoken = "";
  let beingRead = "";
  let readsOn = false;
  const loudspeaker = speakButton(context, () => beingRead = spoken, readOn);
  const onward = roundButton("draw", context._("Tell me more"), () => onOffer(ONWARD));
  onward.classList.add("pw-onward");
  onward.hidden = true;
  const side = h("div", { class: "pw-talk-side" }, loudspeaker, onward);
  const element = h("div", { class: "pw-talk" }, status, side, picture, offers);
  const wordsChanged = changeDetector();
  const offersChanged = changeDetector();
  let scale = 1;
  new ResizeObserver(fit).observe(element);
  function readOn() {
    if (onward.hidden || beingRead !== spoken || element.offsetParent === null) return;
    readsOn = true;
    onOffer(ONWARD);
  }
  function fit() {
    const overflows = () => status.scrollHeight > status.clientHeight + 2;
    for (const tried of SCALES) {
      if (tried !== scale) status.style.setProperty("--fit", String(tried));
      scale = tried;
      element.toggleAttribute("data-crowded", scale < SCALES[1]);
      if (!overflows()) return;
    }
  }
  function draw(said, notice, trouble, turn) {
    const problem = trouble?.reload ? trouble.text : [notice, trouble?.text].join(" ").trim();
    const talk = problem ? { ...said, headline: "", text: problem, picture: "", offers: [] } : said;
    const reworded = wordsChanged([talk.headline, talk.text, talk.heard, talk.picture, turn]);
    if (reworded) {
      spoken = [talk.headline, talk.text].filter(Boolean).join(". ");
      setAttributes(element, { "data-tone": problem ? "problem" : talk.tone });
      fill(
        status,
        talk.headline && h("strong", { class: "pw-headline" }, `${talk.headline} `),
        talk.text && h("span", {}, talk.text),
        talk.heard && h("span", { class: "pw-unseen" }, ` ${talk.heard}`)
      );
      element.toggleAttribute("data-pictured", talk.picture !== "");
      if (talk.picture || picture.firstChild) picture.innerHTML = talk.picture;
      if (readsOn) {
        beingRead = spoken;
        speak(context, spoken, readOn);
      }
      readsOn = false;
    }
    const buttons = talk.offers.filter(({ name }) => name !== ONWARD);
    const last = buttons.length === talk.offers.length;
    if (last && document.activeElement === onward) loudspeaker?.focus({ preventScroll: true });
    if (onward.hidden !== last) onward.hidden = last;
    const reoffered = offersChanged([buttons, trouble?.reload]);
    if (reoffered) {
      fill(
        offers,
        ...buttons.map(({ name, label }) => offer(label, () => onOffer(name))),
        trouble?.reload && iconButton("recycle", context._("Reload"), () => location.reload(), "pw-primary")
      );
    }
    if (reworded || reoffered) requestAnimationFrame(fit);
  }
  return { element, draw };
}
function offer(label, onclick) {
  return h("button", { class: "pw-button pw-offer", onclick }, label);
}

// src/board/bar.js
function clockText(seconds) {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
function createBar({ _, page }) {
  const title = h("strong", { class: "pw-goal" });
  const unsavedMark = h("span", { class: "pw-unsaved", hidden: true }, _("Not saved"));
  const [moves, time, score] = ["moves", "time", "score"].map(
    (name) => h("dd", { "data-stat": name })
  );
  const stat = (label, value) => h("div", {}, h("dt", {}, label), value);
  const timeStat = stat(_("Time"), time);
  const element = h(
    "div",
    { class: "pw-bar" },
    page?.solo && page.openMenu && iconButton("lessons", _("Lessons"), page.openMenu, "pw-lessons"),
    h("div", { class: "pw-title" }, title, unsavedMark),
    h("dl", { class: "pw-stats" }, stat(_("Moves"), moves), timeStat, stat(_("Score"), score))
  );
  let clock = { seconds: 0, running: false };
  let readAt = 0;
  const tick = () => setText(time, clockText(clock.seconds + (clock.running ? (Date.now() - readAt) / 1e3 : 0)));
  const timer = setInterval(tick, 250);
  return {
    element,
    stop: () => clearInterval(timer),
    /**
     * @param {import("../protocol.js").BoardSnapshot} snapshot
     * @param {boolean} unsaved
     */
    draw(snapshot, unsaved) {
      setText(title, _("Make {target}", { target: snapshot.setup.target }));
      setText(moves, snapshot.moves);
      setText(score, snapshot.win?.total ?? snapshot.score);
      setAttributes(timeStat, { hidden: !snapshot.setup.showsClock });
      setAttributes(unsavedMark, { hidden: !unsaved });
      if (clock !== snapshot.clock) [clock, readAt] = [snapshot.clock, Date.now()];
      tick();
    }
  };
}

// src/shared/face.js
function cardFace({ value, letter, suit }) {
  return h(
    "span",
    { class: "pw-face", "data-suit": suit ?? null, "aria-hidden": "true" },
    h("span", { class: "pw-value" }, String(value)),
    h("span", { class: "pw-foot", "data-letter": letter || null }, suit && suitIcon(suit))
  );
}

// src/board/cards.js
function createCards({ _ }, slots, tap) {
  const element = h("div", { class: "pw-pyramid", role: "group", "aria-label": _("Cards") });
  const buttons = /* @__PURE__ */ new Map();
  function makeButton(card) {
    const style = `--row:${card.row};--column:${card.column}`;
    const onclick = () => tap(card.id);
    const attributes = { class: "pw-card", "data-card": card.id, "data-repeats": true, style };
    return h("button", { ...attributes, onclick }, cardFace(card));
  }
  function draw(snapshot, pressed) {
    element.style.setProperty("--rows", String(snapshot.setup.rows));
    const places = new Set(snapshot.cards.map(placeOf));
    for (const [place, button] of buttons) {
      if (!places.has(place)) {
        button.remove();
        buttons.delete(place);
      }
    }
    let previous = null;
    for (const card of snapshot.cards) {
      const button = buttons.get(placeOf(card)) ?? makeButton(card);
      buttons.set(placeOf(card), button);
      paint(button, card, pressed.has(card.id));
      if (!button.parentNode) {
        if (card.pile !== "pyramid") slots[card.pile].append(button);
        else if (previous) previous.after(button);
        else element.prepend(button);
      }
      previous = button;
    }
  }
  return { element, draw };
}
function placeOf(card) {
  return `${card.id} ${card.pile} ${card.row} ${card.column}`;
}
function paint(button, card, pressed) {
  setAttributes(button, {
    "data-free": card.free,
    "data-mark": card.mark,
    "aria-label": card.label,
    "aria-pressed": String(pressed),
    // Tab visits the cards that can be played; the arrow keys reach the rest.
    tabindex: card.free ? 0 : -1
  });
}

// src/board/controls.js
function createControls({ _, send }, actions) {
  const element = h("div", { class: "pw-controls" });
  const undo = repeating(iconButton("undo", _("Undo"), () => send({ type: "undo" }), "pw-way-out"));
  const hint = iconButton("hint", _("Hint"), () => send({ type: "hint" }));
  const pairs = iconButton("pairs", _("Pairs"), actions.pairs);
  const newGame = iconButton("deal", _("New game"), actions.newGame, "pw-way-out");
  const more = iconButton("more", _("More"), actions.more);
  const offer2 = (name) => () => send({ type: "offer", name });
  const back = repeating(iconButton("back", _("Back"), offer2("previous")));
  const next = repeating(iconButton("next", _("Next"), offer2("next")));
  const done = iconButton("tick", _("Done"), offer2("done"));
  const count = h("span", {});
  const track = h("span", { class: "pw-track" });
  const place = h("div", { class: "pw-review-place" }, count, track);
  const setChanged = changeDetector();
  function draw({ review, help, moves }) {
    if (setChanged([Boolean(review), help.hints])) {
      if (review) fill(element, back, place, next, done);
      else fill(element, undo, help.hints && hint, pairs, newGame, more);
    }
    setAttributes(undo, { "aria-disabled": moves === 0 && "true" });
    if (!review) return;
    const { step: step3, steps, lostAt } = review;
    setAttributes(back, { "aria-disabled": step3 === 0 && "true" });
    setAttributes(next, { "aria-disabled": step3 === steps && "true" });
    setText(count, `${step3} / ${steps}`);
    track.style.setProperty("--done", String(step3 / Math.max(1, steps)));
    track.style.setProperty("--lost", String((lostAt ?? 0) / Math.max(1, steps)));
    track.toggleAttribute("data-lost", lostAt !== null);
  }
  return { element, draw };
}

// src/board/keyboard.js
var ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
var SHORTCUTS = {
  d: { type: "stock" },
  u: { type: "undo" },
  r: { type: "offer", name: "redo" },
  h: { type: "hint" }
};
var ON_THE_TABLE = ".pw-card, .pw-piles:not([data-stockless]) .pw-stock";
var HEIRS = [
  "[data-reviewing] .pw-controls button:nth-of-type(2)",
  ".pw-win button",
  ".pw-card[data-free]",
  ".pw-stock"
];
function handleKey(event, board, send, actions) {
  const target = (
    /** @type {HTMLElement} */
    event.target
  );
  const { key } = event;
  const letter = letterOf(event);
  const inBoard = target !== board && board.contains(target);
  const starts = key in ARROWS || key === "Enter" && !target.closest("button, a");
  if (starts && !inBoard) focusNear(board);
  else if (key in ARROWS) step(board, target, ARROWS[key]);
  else if (event.repeat) return false;
  else if (key === "Escape") send({ type: "release" });
  else if (letter in SHORTCUTS) send(SHORTCUTS[letter]);
  else if (letter === "n") actions.newGame();
  else return false;
  return true;
}
function step(board, from, [right, down]) {
  const start = centre(from);
  const reach = from.offsetHeight / 3;
  const next = nearest(board.querySelectorAll(ON_THE_TABLE), ({ x, y }) => {
    const ahead = (x - start.x) * right + (y - start.y) * down;
    const aside = Math.abs(right ? y - start.y : x - start.x);
    const detour = right && aside > reach ? 1e4 : 0;
    return ahead > reach ? ahead + aside + detour : Infinity;
  });
  next?.focus();
}
function keepFocus(board) {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement) || !board.contains(focused)) return () => {
  };
  const was = focused.matches(":focus-visible") ? centre(focused) : void 0;
  const wasWon = board.dataset.state === "won";
  return () => {
    const justWon = !wasWon && board.dataset.state === "won";
    if (focused.isConnected && !focused.hidden && !justWon) return;
    if (was) return focusNear(board, was);
    requestAnimationFrame(() => {
      if (document.activeElement === document.body) board.focus({ preventScroll: true });
    });
  };
}
function focusNear(board, point) {
  for (const selector of HEIRS) {
    const heir = nearest(
      board.querySelectorAll(selector),
      ({ x, y }) => point ? Math.hypot(x - point.x, y - point.y) : 0
    );
    if (heir) return heir.focus({ preventScroll: true });
  }
}
function nearest(elements, distance) {
  let best;
  let least = Infinity;
  for (const element of elements) {
    const length = distance(centre(element));
    if (length < least) [best, least] = [
      /** @type {HTMLElement} */
      element,
      length
    ];
  }
  return best;
}
function centre(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

// src/shared/dialog.js
var DIALOG_CHANGED = "pyramid-widget:dialog";
function openDialog(context, { title, spoken = false, wide = false }, content) {
  const announce = () => document.dispatchEvent(new Event(DIALOG_CHANGED));
  const close = () => {
    if (!dialog.isConnected) return;
    dialog.close();
    dialog.remove();
    announce();
  };
  const body = h("div", { class: "pw-dialog-body" }, ...content(close));
  if (!body.querySelector("a, button, input")) {
    Object.assign(body, { tabIndex: 0 }).dataset.lmSuppressShortcuts = "true";
  }
  const dialog = h(
    "dialog",
    {
      class: wide ? "pw-dialog pw-wide" : "pw-dialog",
      "aria-label": title,
      onclose: close,
      onclick: (event) => event.target === dialog && close()
    },
    h(
      "div",
      { class: "pw-dialog-top" },
      h("h2", {}, title),
      spoken && speakButton(
        context,
        () => [...body.querySelectorAll("li p")].map((p) => p.textContent).join(" ")
      ),
      roundButton("close", context._("Close"), close)
    ),
    body
  );
  context.root.append(dialog);
  dialog.showModal();
  announce();
  return close;
}

// src/shared/settings.js
function settingButtons({ root, _, language, setLanguage }, close) {
  const dark = root.dataset.theme === "dark";
  const theme = iconButton("theme", dark ? _("Light theme") : _("Dark theme"), () => {
    close();
    savePreferences({ theme: dark ? "light" : "dark" });
  });
  const others = Object.entries(LANGUAGES).filter(([code]) => code !== language);
  const languages = others.map(([code, name]) => {
    const button = iconButton("globe", name, () => {
      close();
      setLanguage(code);
    });
    return Object.assign(button, { lang: code });
  });
  return [theme, ...languages];
}

// src/shared/share.js
function addressToShare(query) {
  const here = `${location.pathname}?${query}`.replaceAll("%2C", ",");
  const meta = document.querySelector('meta[name="pyramid-entrance"]');
  const entrance = meta?.getAttribute("content");
  if (!meta || !entrance) return location.origin + here;
  const within = here.slice(meta.getAttribute("data-base")?.length);
  const path = entrance.endsWith("=") ? encodeURIComponent(within) : within;
  return new URL(entrance + path, location.href).href;
}

// src/board/share.js
function canShare({ app, page }, { link }) {
  return app && page?.solo !== false && (link !== null || /\bdeck=/.test(location.search));
}
function gameAddress(setup, settings = {}) {
  const link = new URLSearchParams(setup.link ?? location.search);
  for (const name of ["class", "pupil", "help", "unlocked"]) link.delete(name);
  for (const [name, value] of Object.entries(settings)) link.set(name, value);
  return addressToShare(link);
}
function linkField({ _ }, label, remark) {
  const input = h("input", { readonly: true, onfocus: () => input.select() });
  const { hostname } = new URL(addressToShare(new URLSearchParams()));
  const ownMachine = ["127.0.0.1", "localhost", "[::1]"].includes(hostname);
  const local = _(
    "This link opens only on this computer. For tablets, start the app with --school."
  );
  const note = h("p", { class: "pw-note", role: "alert" }, ownMachine ? local : remark);
  function copy() {
    input.select();
    const copied = document.execCommand("copy");
    setText(note, copied ? _("Copied.") : _("It could not be copied. Copy it from the box."));
  }
  const field = h("label", { class: "pw-field" }, label, input);
  return { input, parts: [field, iconButton("tick", _("Copy the link"), copy), note] };
}
function openShare(context, setup) {
  const { _ } = context;
  const label = _("Link to this game");
  const { input, parts } = linkField(context, label, _("A friend gets the very same cards."));
  input.value = gameAddress(setup);
  openDialog(context, { title: _("Share") }, () => parts);
}

// src/board/new-game.js
var LONGEST_NUMBER = 100;
var LONGEST_LINK = 4e3;
function presetNames(_) {
  return {
    relaxed: [_("Relaxed"), _("Draw for ever")],
    classroom: [_("Classroom"), _("A short game")],
    make10: [_("Make {target}", { target: 10 }), _("Cards 1 to 10")],
    microsoft: [_("Microsoft"), _("Stock 3 times")],
    classic: [_("Classic"), _("Clear all 52")]
  };
}
function openNewGame(context, { setup }, mode = setup.mode) {
  const { _, send } = context;
  const problem = h("p", { class: "pw-problem", role: "alert" });
  const number = h("input", { inputmode: "numeric", autocomplete: "off", placeholder: _("Any") });
  let asked = false;
  const presets = Object.entries(presetNames(_));
  const rules = presets.map(([name, words]) => [`rules=${name}`, words]);
  if (setup.custom) {
    const { target, rows } = setup;
    rules.push([
      setup.rules,
      [_("These rules"), _("Make {target}, {rows} rows", { target, rows })]
    ]);
  }
  function deal2(event) {
    event.preventDefault();
    const choice = new FormData(form);
    const link = new URLSearchParams(`${choice.get("rules")}&mode=${choice.get("mode")}`);
    const typed = number.value.trim();
    if (typed) link.set("deal", typed.slice(0, LONGEST_NUMBER));
    asked = true;
    const pasted = /\?([^#]*\b(?:deal|deck)=[^#]*)/.exec(typed)?.[1].slice(0, LONGEST_LINK);
    send({ type: "deal", link: pasted ?? link.toString() });
  }
  number.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    form.requestSubmit();
  });
  const start = iconButton("play", _("Start"), () => {
  }, "pw-primary");
  Object.assign(start, { type: "submit", autofocus: true });
  const replay = iconButton("recycle", _("Replay this deal"), () => {
    close();
    send({ type: "replay" });
  });
  const share = canShare(context, setup) && iconButton("share", _("Share"), () => {
    close();
    openShare(context, setup);
  });
  const known = !share && setup.deal !== null;
  const thisDeal = known && _("This one is {number}.", { number: String(setup.deal) });
  const form = h(
    "form",
    { class: "pw-form pw-new-game", onsubmit: deal2, oninput: () => setText(problem, "") },
    choices("rules", _("Rules"), setup.rules, rules),
    choices("mode", _("Mode"), mode, [
      ["easy", [_("Easy"), _("Can always be won")]],
      ["regular", [_("Regular"), _("A fair shuffle")]]
    ]),
    h(
      "label",
      { class: "pw-field pw-inline" },
      h("span", {}, _("Deal number"), h("small", {}, thisDeal)),
      number
    ),
    problem,
    h("div", { class: "pw-actions" }, share, replay, start)
  );
  const close = openDialog(context, { title: _("New game") }, () => [form]);
  return {
    /**
     * @param {BoardSnapshot} snapshot Python's answer: a new deal, or why not.
     * @returns {boolean} Whether it closed the menu.
     */
    answer({ notice }) {
      if (!asked) return false;
      asked = false;
      if (notice) setText(problem, notice);
      else close();
      return !notice;
    }
  };
}
function choices(name, legend, current, options) {
  return h(
    "fieldset",
    { class: "pw-choices" },
    h("legend", {}, legend),
    ...options.map(
      ([value, [title, note]]) => h(
        "label",
        {},
        h("input", { type: "radio", name, value, checked: value === current }),
        h("span", {}, h("b", {}, title), h("small", {}, note))
      )
    )
  );
}

// src/board/sheets.js
function miniCard(face, free = true) {
  return h("span", { class: "pw-mini", "data-free": free }, cardFace({ ...face, suit: "s" }));
}
function miniCards(group) {
  return group.flatMap((face, order) => [order > 0 && "+", miniCard(face)]);
}
function openPairs(context, { pairs, setup: { target } }) {
  const { _ } = context;
  const items = pairs.map(
    (group) => h(
      "li",
      {},
      h("span", { class: "pw-sum", "aria-hidden": "true" }, ...miniCards(group)),
      group.length === 1 ? h("span", {}, _("{target} goes by itself.", { target })) : h("span", { class: "pw-unseen" }, group.map(({ value }) => value).join(" + "))
    )
  );
  openDialog(context, { title: _("Pairs that make {target}", { target }) }, () => [
    h("ul", { class: "pw-pair-list" }, ...items)
  ]);
}
function openHowToPlay(context, { pairs, setup }) {
  const { _ } = context;
  const { target } = setup;
  const pair = pairs[pairs.length - 1];
  const rule = (text, ...art) => h("li", {}, h("span", { class: "pw-sum", "aria-hidden": "true" }, ...art), h("p", {}, text));
  const stack = h(
    "span",
    { class: "pw-stack" },
    miniCard(pairs[1][1], false),
    ...pair.map((face) => miniCard(face))
  );
  openDialog(context, { title: _("How to play"), spoken: true }, () => [
    h(
      "ol",
      { class: "pw-rules" },
      rule(_("Tap two cards that make {target}.", { target }), ...miniCards(pair)),
      rule(_("{target} goes by itself.", { target }), ...miniCards(pairs[0])),
      rule(_("White cards are free. Dark cards are covered."), stack),
      setup.hasStock && rule(
        _("No pair? Tap the stock for a new card."),
        h("span", { class: "pw-mini pw-back" }, icon("draw"))
      ),
      rule(
        setup.clearAll ? _("Clear every card to win.") : _("Clear the pyramid to win."),
        icon("star")
      )
    ),
    h(
      "p",
      { class: "pw-note" },
      _("Keys: arrows move, Enter picks, D draws, U undoes, R redoes, H hints, N deals.")
    )
  ]);
}
function openBestScores(context, { best, setup }) {
  const { _ } = context;
  const labels = bestNames(_);
  const line = ({ by, value, helped, alone }) => {
    const show = by === "seconds" ? clockText : String;
    return h(
      "div",
      {},
      h("dt", {}, labels[by]),
      h(
        "dd",
        {},
        helped && h("span", { class: "pw-badge pw-helped" }, _("with help")),
        ` ${show(value)}`,
        alone !== null && h("small", {}, _("Without help: {best}", { best: show(alone) }))
      )
    );
  };
  const rules = setup.custom ? _("These rules") : presetNames(_)[setup.preset][0];
  openDialog(context, { title: _("Best scores") }, () => [
    h("p", { class: "pw-note" }, `${rules} · ${setup.mode === "easy" ? _("Easy") : _("Regular")}`),
    best.length > 0 ? h("dl", { class: "pw-best" }, ...best.map(line)) : h("p", {}, _("Win a game to set the first one."))
  ]);
}
function bestNames(_) {
  return { moves: _("Fewest moves"), seconds: _("Fastest"), points: _("Most points") };
}

// src/board/teacher.js
function openTeacherSheet(context, { help, setup }) {
  const { _, send, app, language } = context;
  const chosen2 = { hints: help.hints, explain: help.explain, warn: help.warn };
  const { input, parts } = linkField(
    context,
    _("Link to this deal, with these settings"),
    _("These settings last only in this link, so bookmark it or hand it out.")
  );
  function showLink() {
    const levels = [!chosen2.hints && "off", chosen2.explain && "explain", chosen2.warn && "warn"];
    input.value = gameAddress(setup, {
      help: levels.filter(Boolean).join(",") || "hints",
      lang: language
    });
  }
  const toggle = (name, label) => {
    const onchange = (event) => {
      chosen2[name] = event.target.checked;
      send({ type: "help", ...chosen2 });
      showLink();
    };
    const state = { checked: chosen2[name], disabled: help.fixed.includes(name) };
    return h(
      "label",
      { class: "pw-toggle" },
      h("input", { type: "checkbox", ...state, onchange }),
      label
    );
  };
  showLink();
  openDialog(context, { title: _("For teachers") }, () => [
    toggle("hints", _("Allow hints")),
    toggle("explain", _("Explain each move")),
    toggle("warn", _("Warn before a losing move")),
    help.fixed.length > 0 && h("p", { class: "pw-note" }, _("Grey ones are fixed by the link or the notebook.")),
    ...app ? parts : []
  ]);
}

// src/board/more.js
function openMore(context, snapshot) {
  const { _, send } = context;
  openDialog(context, { title: _("More") }, (close) => {
    const item = (name, label, action) => iconButton(name, label, () => {
      close();
      action();
    });
    const canReview = snapshot.moves > 0 && (snapshot.help.hints || snapshot.state !== "playing");
    return [
      h(
        "div",
        { class: "pw-menu" },
        item("help", _("How to play"), () => openHowToPlay(context, snapshot)),
        item("star", _("Best scores"), () => openBestScores(context, snapshot)),
        canReview && item("review", _("Review"), () => send({ type: "offer", name: "review" })),
        canShare(context, snapshot.setup) && item("share", _("Share"), () => openShare(context, snapshot.setup)),
        ...settingButtons(context, close),
        item("more", _("For teachers"), () => openTeacherSheet(context, snapshot))
      )
    ];
  });
}

// src/board/motion.js
var EASE = "cubic-bezier(.3, 0, .2, 1)";
function prepareMotion(board, before, after) {
  if (prefersStillness()) return null;
  if (before.table !== after.table) return () => deal(board);
  const find = (id) => board.querySelector(`[data-card="${id}"] .pw-face`);
  const removed = after.foundation > before.foundation;
  const leaving = before.cards.filter(({ id }) => removed && !after.cards.some((card) => card.id === id)).flatMap(({ id }) => find(id) ?? []).map((face) => prepareFlight(board, face));
  const drawn = after.stock === before.stock - 1 && after.waste === before.waste + 1;
  return () => {
    for (const fly2 of leaving) fly2();
    for (const card of after.cards) {
      const earlier = before.cards.find(({ id }) => id === card.id);
      if (card.pile === "waste" && drawn) {
        play(find(card.id), [{ transform: "translateX(-105%) scaleX(.4)" }, {}], 150);
      } else if (card.pile === "pyramid" && !earlier) {
        play(find(card.id), [{ opacity: 0, transform: "translateY(25%)" }, {}], 160);
      } else if (card.mark === "wrong" && before.talk.headline !== after.talk.headline) {
        const shake = [0, -7, 6, -3, 0].map((x) => ({ transform: `translateX(${x}%)` }));
        play(find(card.id), shake, 280);
      }
    }
  };
}
function prepareFlight(board, face) {
  const from = face.getBoundingClientRect();
  const to = board.querySelector(".pw-foundation")?.getBoundingClientRect() ?? from;
  const { left, top } = board.getBoundingClientRect();
  const style = `--width:${from.width}px;left:${from.left - left}px;top:${from.top - top}px`;
  const shift = `translate(${to.left - from.left}px, ${to.top - from.top}px)`;
  const end = { transform: `${shift} scale(${to.width / from.width})`, opacity: 0.3 };
  return () => {
    const ghost = h("span", { class: "pw-ghost", "data-free": true, style }, face);
    board.append(ghost);
    const flight = ghost.animate([{}, end], { duration: 340, easing: EASE });
    flight.onfinish = flight.oncancel = () => ghost.remove();
  };
}
function deal(board) {
  board.querySelectorAll(".pw-pyramid .pw-face").forEach((face, order) => {
    play(face, [{ opacity: 0, transform: "translateY(-30%)" }, {}], 180, order * 9);
  });
}
function play(element, frames, duration, delay = 0) {
  element?.animate(frames, { duration, delay, easing: EASE, fill: "backwards" });
}

// src/board/piles.js
function createPiles({ _, send }) {
  const stock = h("button", {
    class: "pw-stock",
    "data-pile": "stock",
    "data-repeats": true,
    onclick: () => send({ type: "stock" })
  });
  const slots = { stock: h("div", { class: "pw-slot" }), waste: h("div", { class: "pw-slot" }) };
  const gone = h("div", { class: "pw-gone", "aria-hidden": "true" });
  const foundation = h("div", { class: "pw-slot pw-foundation" }, icon("tick"), gone);
  const redo = repeating(
    iconButton("redo", _("Redo"), () => send({ type: "offer", name: "redo" }), "pw-redo")
  );
  redo.hidden = true;
  const [inStock, inWaste, inFoundation] = ["stock", "waste", "foundation"].map(
    (name) => h("b", { "data-count": name })
  );
  const passes = h("b", { "data-count": "passes" });
  const turns = h(
    "span",
    { class: "pw-caption" },
    icon("recycle"),
    h("span", { class: "pw-unseen" }, _("Times that the stock can start again:")),
    " ",
    passes
  );
  const pile = (name, count, ...places) => h(
    "div",
    { class: "pw-pile" },
    h("div", { class: "pw-places" }, ...places),
    h("span", { class: "pw-caption" }, `${name} `, count)
  );
  const element = h(
    "div",
    { class: "pw-piles" },
    pile(_("Stock"), inStock, stock, slots.stock),
    pile(_("Waste"), inWaste, slots.waste),
    h("div", { class: "pw-between" }, redo, turns),
    pile(_("Played"), inFoundation, foundation)
  );
  const moveChanged = changeDetector();
  const goneChanged = changeDetector();
  function stockLabel({ stockMove, stock: count, win }) {
    if (win) return _("Stock");
    if (stockMove === "draw") return _("Draw a card. Cards in the stock: {count}", { count });
    return stockMove ? _("Turn the waste over") : _("The stock is spent");
  }
  function draw(snapshot) {
    const move = snapshot.stockMove ?? (snapshot.win ? "tick" : "spent");
    if (moveChanged(move)) fill(stock, icon(move));
    setAttributes(stock, {
      "aria-label": stockLabel(snapshot),
      "data-move": move,
      "data-mark": snapshot.stockLit ? "lit" : null
    });
    setAttributes(element, { "data-stockless": !snapshot.setup.hasStock });
    setAttributes(slots.stock, { hidden: !snapshot.setup.openStock });
    foundation.toggleAttribute("data-filled", snapshot.foundation > 0);
    setText(inStock, snapshot.stock);
    setText(inWaste, snapshot.waste);
    setText(inFoundation, snapshot.foundation);
    setText(passes, snapshot.passesLeft ?? "");
    setAttributes(turns, { hidden: snapshot.passesLeft === null || !snapshot.setup.hasStock });
    setAttributes(redo, { hidden: !snapshot.canRedo });
    if (goneChanged(snapshot.gone)) fill(gone, ...snapshot.gone.map(goneCard));
  }
  return { element, slots, draw };
}
function goneCard(card) {
  return h("span", { class: "pw-mini", "data-free": true, "data-mark": card.mark }, cardFace(card));
}

// src/board/win.js
var CONFETTI = 36;
function createWin({ _, send }) {
  const element = h("div", { class: "pw-win", hidden: true });
  const changed = changeDetector();
  const records = bestNames(_);
  const line = (label, points) => h("div", {}, h("dt", {}, label), h("dd", {}, String(points)));
  function draw({ win, best, setup }) {
    if (!changed(win)) return;
    element.hidden = !win;
    if (!win) return fill(element);
    const again = () => setup.deal === null ? send({ type: "replay" }) : send({ type: "deal", link: `${setup.rules}&mode=${setup.mode}` });
    const bests = best.filter((record) => record.new && (setup.showsClock || record.by !== "seconds")).map(({ by }) => records[by]);
    fill(
      element,
      confetti(),
      h(
        "div",
        { class: "pw-win-card" },
        h("strong", { class: "pw-win-title" }, icon("star"), _("You won!"), icon("star")),
        h(
          "dl",
          { class: "pw-points" },
          line(_("Cards"), win.cards),
          line(_("Row bonus"), win.rows),
          setup.showsClock && line(_("Time bonus"), win.time),
          line(_("Total"), win.total)
        ),
        h(
          "div",
          { class: "pw-badges" },
          ...bests.map((label) => h("span", { class: "pw-badge" }, label)),
          win.helped && h("span", { class: "pw-badge pw-helped" }, _("with help"))
        ),
        iconButton("play", _("Play again"), again, "pw-primary")
      )
    );
  }
  return { element, draw };
}
function confetti() {
  const pieces = Array.from(
    { length: CONFETTI },
    (_piece, order) => h("i", {
      style: `left:${order * 37 % 100}%;--delay:${order * 53 % 700}ms;--hue:${order * 47}`
    })
  );
  return h("div", { class: "pw-confetti", "aria-hidden": "true" }, ...pieces);
}

// src/board/board.js
var PLAYBACK_MS = 1800;
function createBoard(context) {
  const { _, send, root } = context;
  let shown;
  let menu;
  let playback = 0;
  const actions = {
    newGame() {
      if (context.page?.solo === false && shown.setup.deal === null) send({ type: "replay" });
      else menu = openNewGame(context, shown);
    },
    pairs() {
      send({ type: "peek" });
      openPairs(context, shown);
    },
    more: () => openMore(context, shown)
  };
  const bar = createBar(context);
  const piles = createPiles(context);
  const cards = createCards(context, piles.slots, (card) => send({ type: "tap", card }));
  const win = createWin(context);
  const talk = createTalk(context, (name) => {
    if (name === "new") menu = openNewGame(context, shown, "easy");
    else send({ type: "offer", name });
  });
  const controls = createControls(context, actions);
  const board = h(
    "div",
    // A tap on the bare table leaves the focus here, so that the keys go on working.
    { class: "pw-board", role: "group", "aria-label": _("Pyramid"), tabindex: -1 },
    bar.element,
    h("div", { class: "pw-felt" }, cards.element, win.element),
    talk.element,
    piles.element,
    controls.element
  );
  root.dataset.kind = "board";
  root.append(board);
  const stopKeys = listenForKeys(
    board,
    context.app,
    (event) => handleKey(event, board, send, actions)
  );
  function draw(snapshot, { pending, busy, trouble, unsaved }) {
    const before = shown;
    shown = snapshot;
    const restoreFocus = keepFocus(board);
    const isNew = snapshot.revision !== before?.revision;
    const animate = isNew && before ? prepareMotion(board, before, snapshot) : null;
    setAttributes(board, {
      "data-state": snapshot.state,
      "data-reviewing": snapshot.review !== null,
      "aria-busy": busy && "true"
    });
    cards.draw(snapshot, pressedCards(snapshot, pending));
    talk.draw(snapshot.talk, snapshot.notice, trouble, snapshot.moves);
    bar.draw(snapshot, unsaved);
    if (!isNew) return restoreFocus();
    piles.draw(snapshot);
    win.draw(snapshot);
    controls.draw(snapshot);
    const dealt = pending.length === 0 && menu?.answer(snapshot);
    if (dealt && !board.contains(document.activeElement)) focusNear(board);
    restoreFocus();
    animate?.();
    followUp(snapshot, pending.length === 0);
  }
  function followUp(snapshot, idle) {
    if (snapshot.linked && snapshot.setup.link) showInAddressBar(snapshot.setup.link);
    clearTimeout(playback);
    if (snapshot.review?.playing) {
      const name = `step ${snapshot.review.step + 1}`;
      playback = setTimeout(() => send({ type: "offer", name }), PLAYBACK_MS);
    }
    if (snapshot.thinking && idle) send({ type: "think" });
  }
  return {
    draw,
    destroy() {
      bar.stop();
      stopKeys();
      clearTimeout(playback);
    }
  };
}
function pressedCards({ cards, selected, review }, pending) {
  const pressed = /* @__PURE__ */ new Set([selected]);
  for (const message of review ? [] : pending) {
    const card = cards.find(({ id }) => message.type === "tap" && id === message.card);
    if (card?.free && !pressed.delete(card.id)) pressed.add(card.id);
  }
  return pressed;
}
var GAME_SETTINGS = "rules mode deal deck target rows passes open_stock clear_all stock level facts help unlocked".split(
  " "
);
function showInAddressBar(link) {
  const others = new URLSearchParams(location.search);
  for (const name of [...GAME_SETTINGS, ...new URLSearchParams(link).keys()]) others.delete(name);
  const search = `?${[link, others.toString()].filter(Boolean).join("&")}`;
  if (search !== location.search) history.replaceState(history.state, "", search + location.hash);
}

// src/drill/bar.js
function createBar2({ _, page }, showFacts) {
  const pips = h("div", { class: "pw-pips", role: "img" });
  const unsavedMark = h("span", { class: "pw-unsaved", hidden: true }, _("Not saved"));
  const element = h(
    "div",
    { class: "pw-bar" },
    page?.solo && page.openMenu && iconButton("lessons", _("Lessons"), page.openMenu, "pw-lessons"),
    h("div", { class: "pw-title" }, pips, unsavedMark),
    iconButton("growing", _("My facts"), showFacts, "pw-quiet")
  );
  const changed = changeDetector();
  function draw({ number, length, marks, phase }, unsaved) {
    unsavedMark.hidden = !unsaved;
    const count = phase === "finished" ? number : length;
    if (!changed([number, count, marks])) return;
    pips.style.setProperty("--count", String(count));
    setAttributes(pips, { "aria-label": _("Question {number} of {count}", { number, count }) });
    function pip(index) {
      if (index < marks.length) return marks[index] ? "right" : "tried";
      return index + 1 === number && "now";
    }
    fill(pips, ...Array.from({ length: count }, (_pip, at) => h("i", { "data-pip": pip(at) })));
  }
  return { element, draw };
}

// src/drill/facts.js
var MOST_IN_SUMMARY = 10;
var ICONS = (
  /** @type {const} */
  { new: "seed", growing: "growing", fluent: "star" }
);
var levelNames = (_) => ({ new: _("New"), growing: _("Growing"), fluent: _("Fluent") });
function factList(_, facts) {
  const names = levelNames(_);
  const items = facts.map(
    ({ text, level }) => h(
      "li",
      { "data-level": level },
      icon(ICONS[level]),
      text.replace("□", "?"),
      h("span", { class: "pw-unseen" }, `: ${names[level]}`)
    )
  );
  return h("ul", { class: "pw-facts" }, ...items);
}
function factKey(_, facts) {
  const names = levelNames(_);
  const items = (
    /** @type {Standing["level"][]} */
    Object.keys(ICONS).map((level) => {
      const count = facts.filter((fact) => fact.level === level).length;
      const label = `${names[level]} `;
      return h("li", { "data-level": level }, icon(ICONS[level]), label, h("b", {}, String(count)));
    })
  );
  return h("ul", { class: "pw-fact-key" }, ...items);
}
function summaryOf(_, { facts, marks }) {
  const right = marks.filter(Boolean).length;
  const ring = h(
    "div",
    { class: "pw-ring", style: `--share:${right / marks.length}`, "aria-hidden": "true" },
    right > 0 ? h("b", {}, String(right), h("small", {}, `/${marks.length}`)) : icon("growing")
  );
  const listed = facts.length > MOST_IN_SUMMARY ? facts.filter(({ met }) => met) : facts;
  return [ring, factList(_, listed.slice(0, MOST_IN_SUMMARY)), factKey(_, facts)];
}
function openFacts(context, facts) {
  const { _ } = context;
  openDialog(context, { title: _("My facts") }, () => [factKey(_, facts), factList(_, facts)]);
}

// src/drill/keyboard.js
var ARROWS2 = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
function handleKey2(event, drill, actions) {
  const target = (
    /** @type {HTMLElement} */
    event.target
  );
  const { key } = event;
  const digit = digitOf(event);
  if (key in ARROWS2) step2(drill, target, ARROWS2[key]);
  else if (key === "Backspace" || key === "Delete") actions.erase();
  else if (event.repeat) return key === "Enter";
  else if (digit) actions.type(digit);
  else if (letterOf(event) === "h") actions.help();
  else if (key === "Enter" && !target.closest("button, a")) actions.enter();
  else return false;
  return true;
}
function step2(drill, from, by) {
  const keys = (
    /** @type {HTMLElement[]} */
    [...drill.querySelectorAll(".pw-pad button")]
  );
  const place = keys.indexOf(from);
  keys.at(place < 0 ? 0 : (place + by) % keys.length)?.focus();
}

// src/drill/question.js
function playingCard({ text, letter = "" }) {
  const face = cardFace({ value: Number(text), letter: text && letter, suit: "s" });
  if (!text && face.firstElementChild) setText(face.firstElementChild, letter);
  return h("span", { class: "pw-mini", "data-free": true }, face);
}
function createQuestion() {
  const prompt = h("div", { class: "pw-prompt" });
  const sum = h("div", { class: "pw-equation" });
  const entry = h("span", { "aria-live": "polite" });
  const blank = h("span", { class: "pw-blank" }, entry, icon("tick"));
  const element = h("div", { class: "pw-question", role: "group", tabindex: -1 }, prompt, sum);
  const changed = changeDetector();
  function drawToken(token) {
    if (token.type === "blank") return blank;
    if (token.type !== "card") return h("span", { "data-token": token.type }, token.text);
    const name = h("span", { class: "pw-unseen" }, token.spoken);
    return h("span", { "data-token": "card" }, playingCard(token), name);
  }
  function draw(question, { phase, given }, typed) {
    if (changed(question.id)) {
      setText(prompt, question.prompt);
      setAttributes(element, { "aria-label": question.spoken });
      fill(sum, ...question.tokens.map(drawToken));
    }
    const number = typed || (given.at(-1) ?? "");
    setText(entry, number);
    setAttributes(blank, {
      "data-verdict": !typed && given.length > 0 && phase,
      "data-long": number.length > 2
    });
  }
  return { element, draw };
}

// src/drill/pad.js
function createPad({ _ }, actions) {
  const element = h("div", { class: "pw-pad" });
  const digits = [..."1234567890"].map(
    (digit) => repeating(
      h("button", { class: "pw-button pw-key", onclick: () => actions.type(digit) }, digit)
    )
  );
  const erase = repeating(iconButton("erase", _("Erase"), actions.erase, "pw-erase"));
  const check = iconButton("tick", _("Check"), actions.check, "pw-check pw-primary");
  const changed = changeDetector();
  let choices2 = [];
  function choiceButton(choice) {
    const isCard = choice.type === "card";
    return h(
      "button",
      {
        class: isCard ? "pw-choice pw-card-choice" : "pw-choice pw-button",
        "data-value": choice.value,
        "aria-label": isCard && choice.spoken,
        onclick: () => actions.choose(choice.value)
      },
      isCard ? playingCard(choice) : choice.text,
      h("span", { class: "pw-verdict" }, icon("tick"), icon("close"))
    );
  }
  function draw(question, { canAnswer, given, told, phase }, typed) {
    const keypad = question.input === "keypad";
    if (changed(keypad || question.id)) {
      choices2 = question.choices.map(choiceButton);
      setAttributes(element, { "data-input": question.input, "data-count": choices2.length });
      fill(element, ...keypad ? [...digits, erase, check] : choices2);
    }
    for (const key of digits) setAttributes(key, { "aria-disabled": !canAnswer && "true" });
    for (const key of [erase, check]) {
      setAttributes(key, { "aria-disabled": !(canAnswer && typed) && "true" });
    }
    for (const button of choices2) {
      const value = button.dataset.value ?? "";
      const tried = given.includes(value);
      const right = phase === "right" && value === given.at(-1);
      setAttributes(button, {
        "aria-disabled": (tried || !canAnswer) && "true",
        "data-verdict": tried && (right ? "right" : "wrong"),
        "data-told": value === told && !tried
      });
    }
  }
  return { element, draw };
}

// src/drill/pause.js
var DOUBLE_PRESS_MS = 450;
function createPause() {
  let startedAt = -Infinity;
  return {
    start() {
      startedAt = performance.now();
    },
    over: () => performance.now() - startedAt > DOUBLE_PRESS_MS
  };
}

// src/drill/drill.js
var MOST_DIGITS = 3;
function createDrill(context) {
  const { _, send, root } = context;
  let shown;
  let local;
  let typed = "";
  const pause = createPause();
  const idle = () => !local.pending.some((message) => "turn" in message);
  const ask = (type) => idle() && send({ type, turn: shown.turn });
  function setTyped(text) {
    const coming = local.pending.some((message) => message.type === "next");
    const open = shown.canAnswer && shown.question?.input === "keypad" && !answerOnItsWay();
    if (!open && !coming) return;
    typed = text.replace(/^0(?=\d)/, "").slice(0, MOST_DIGITS);
    draw(shown, local);
  }
  function answer(value) {
    if (!value || !shown.canAnswer || answerOnItsWay()) return;
    if (local.pending.some((message) => message.type === "next")) return;
    typed = "";
    send({ type: "answer", turn: shown.turn, value });
  }
  const answerOnItsWay = () => local.pending.flatMap(
    (message) => message.type === "answer" && message.turn === shown.turn ? [message.value] : []
  )[0] ?? "";
  const actions = {
    type: (digit) => setTyped(typed + digit),
    erase: () => setTyped(typed.slice(0, -1)),
    check: () => answer(typed),
    choose: (value) => !shown.given.includes(value) && answer(value),
    help: () => shown.hints && shown.canHelp && ask("clue"),
    enter: () => typed ? answer(typed) : shown.canGoOn && pause.over() && ask("next")
  };
  const bar = createBar2(context, () => openFacts(context, shown.facts));
  const question = createQuestion();
  const talk = createTalk(context, () => {
  });
  const pad = createPad(context, actions);
  const help = iconButton("hint", _("Help"), actions.help);
  let byPointer = false;
  const goOn = iconButton(
    "draw",
    _("Keep going"),
    () => (byPointer || pause.over()) && ask("next"),
    "pw-go"
  );
  const again = iconButton("recycle", _("Another round"), () => pause.over() && ask("again"));
  const summary = h("div", { class: "pw-summary", tabindex: -1 });
  const controls = h("div", { class: "pw-drill-controls" }, help, goOn, again);
  const drill = h(
    "div",
    { class: "pw-drill", role: "group", "aria-label": _("Practice"), tabindex: -1 },
    bar.element,
    question.element,
    talk.element,
    summary,
    pad.element,
    controls
  );
  const focusQuestion = () => question.element.focus({ preventScroll: true });
  function beforeClick(event) {
    byPointer = event.detail > 0;
    const onKeypad = pad.element.contains(
      /** @type {Node} */
      event.target
    );
    if (byPointer || typed && !onKeypad) focusQuestion();
  }
  drill.addEventListener("click", beforeClick, { capture: true });
  const keyActions = {
    ...actions,
    /** @param {string} digit */
    type(digit) {
      focusQuestion();
      actions.type(digit);
    }
  };
  const stopKeys = listenForKeys(
    drill,
    context.app,
    (event) => handleKey2(event, drill, keyActions)
  );
  root.dataset.kind = "drill";
  root.append(drill);
  const talkChanged = changeDetector();
  const summaryChanged = changeDetector();
  function draw(snapshot, now) {
    const before = shown;
    const hadFocus = drill.contains(document.activeElement);
    [shown, local] = [snapshot, now];
    if (talkChanged([snapshot.turn, snapshot.talk]) && before) pause.start();
    const finished = snapshot.question === null;
    if (snapshot.question?.input !== "keypad" && idle()) typed = "";
    setAttributes(drill, {
      "data-phase": snapshot.phase,
      "data-turn": snapshot.turn,
      "data-unfinished": !finished,
      "aria-busy": now.busy && "true"
    });
    bar.draw(snapshot, now.unsaved);
    talk.draw(snapshot.talk, snapshot.notice, now.trouble, snapshot.turn);
    question.element.hidden = pad.element.hidden = goOn.hidden = finished;
    summary.hidden = again.hidden = !finished;
    help.hidden = finished || !snapshot.hints;
    setAttributes(help, { "aria-disabled": !snapshot.canHelp && "true" });
    setAttributes(goOn, { "aria-disabled": !snapshot.canGoOn && "true" });
    goOn.classList.toggle("pw-primary", snapshot.canGoOn);
    if (snapshot.question) {
      question.draw(snapshot.question, snapshot, answerOnItsWay() || typed);
      pad.draw(snapshot.question, snapshot, typed);
    } else if (summaryChanged([snapshot.facts, snapshot.marks]))
      fill(summary, ...summaryOf(_, snapshot));
    if (hadFocus && before) moveFocus(before, snapshot);
  }
  function moveFocus(before, after) {
    if (before.question?.id !== after.question?.id) {
      (after.question ? question.element : summary).focus({ preventScroll: true });
    } else if (before.canAnswer && !after.canAnswer) goOn.focus({ preventScroll: true });
  }
  return { draw, destroy: stopKeys };
}

// src/example/example.js
var FLIGHT_MS = 320;
function createExample(context) {
  const { _, send, root } = context;
  let pieces = [];
  let tappedAt;
  const pause = createPause();
  const ready = () => pieces.filter((piece) => piece.dataset.status === "ready");
  const stage = h("div", { class: "pw-stage", onclick: () => ready()[0]?.click() });
  const talk = createTalk(context, () => {
  });
  const tray = h("div", { class: "pw-tray" });
  const strategy = h("strong", { class: "pw-strategy" });
  const again = iconButton("recycle", _("Again"), () => pause.over() && send({ type: "restart" }));
  const ending = h("div", { class: "pw-ending", tabindex: -1 }, strategy, again);
  const label = { role: "group", "aria-label": _("Worked example") };
  const example = h("div", { class: "pw-example", ...label }, stage, talk.element, tray, ending);
  root.dataset.kind = "example";
  root.append(example);
  const panelsChanged = changeDetector();
  const endingChanged = changeDetector();
  const piecesChanged = changeDetector();
  function pieceButton({ role, text, label: label2 }, index) {
    const button = h(
      "button",
      {
        class: "pw-piece",
        "data-role": role,
        "data-repeats": true,
        "aria-label": label2,
        onclick() {
          if (button.dataset.status !== "ready") return;
          tappedAt = button.getBoundingClientRect();
          send({ type: "take", piece: index });
        }
      },
      h("span", {}, text)
    );
    return button;
  }
  function draw(snapshot, { pending, busy, trouble }) {
    const focused = example.contains(document.activeElement) ? document.activeElement : null;
    setAttributes(example, {
      "data-unfinished": !snapshot.finished,
      "aria-busy": busy && "true"
    });
    if (piecesChanged(snapshot.pieces.map(({ label: label2 }) => label2))) {
      pieces = snapshot.pieces.map(pieceButton);
      fill(tray, ...pieces);
      tray.style.setProperty("--count", String(pieces.length));
    }
    snapshot.pieces.forEach((piece, index) => {
      const sent = pending.some((message) => message.type === "take" && message.piece === index);
      const status = sent ? "taken" : piece.status;
      setAttributes(pieces[index], {
        "data-status": status,
        "aria-disabled": status !== "ready" && "true"
      });
    });
    if (panelsChanged(snapshot.panels)) {
      stage.innerHTML = snapshot.panels.join("");
      stage.children[1]?.setAttribute("aria-hidden", "true");
      if (tappedAt) fly(stage.querySelector("[data-newest]"), tappedAt);
      if (pending.length === 0) tappedAt = void 0;
    }
    talk.draw(snapshot.talk, snapshot.notice, trouble);
    if (endingChanged(snapshot.strategy)) {
      fill(strategy, icon("star"), snapshot.strategy);
      pause.start();
    }
    tray.hidden = snapshot.finished;
    ending.hidden = !snapshot.finished;
    if (focused?.closest("[hidden], [aria-disabled]")) {
      (snapshot.finished ? ending : ready()[0])?.focus({ preventScroll: true });
    }
  }
  return { draw, destroy() {
  } };
}
function fly(mark, from) {
  const scale = mark?.getScreenCTM()?.a;
  if (!mark || !scale || prefersStillness()) return;
  const to = mark.getBoundingClientRect();
  const x = (from.x + from.width / 2 - to.x - to.width / 2) / scale;
  const y = (from.y + from.height / 2 - to.y - to.height / 2) / scale;
  mark.animate(
    { translate: [`${x}px ${y}px`, "0 0"] },
    { duration: FLIGHT_MS, easing: "ease-out" }
  );
}

// src/views.js
var VIEWS = { board: createBoard, drill: createDrill, example: createExample };

// src/widget.js
var LONGEST_TEXT = 4e3;
function mountWidget(model, el, page) {
  const app = Boolean(page || document.body.dataset.voila);
  const root = h("div", { class: "pw pw-widget" });
  const storagePrefix = page?.storagePrefix ?? PREFIX;
  const store = new Store(storagePrefix);
  const channel = new Channel(model, store, root, draw);
  const stopTheme = followTheme(root);
  let view;
  function setLanguage(language) {
    savePreferences({ language });
    if (page) page.setLanguage(language);
    else channel.send({ type: "language", language });
  }
  function draw() {
    const snapshot = model.get("snapshot");
    if (!snapshot || app && !channel.answered) {
      if (channel.lost && page) showFailure(el, page.language);
      return;
    }
    const { language } = snapshot;
    const _ = wordsFor(language);
    if (!view || root.lang !== language) {
      view?.destroy();
      root.lang = language;
      root.replaceChildren();
      if (!root.parentNode) el.replaceChildren(root);
      const send = channel.send.bind(channel);
      view = VIEWS[snapshot.kind]({
        root,
        _,
        language,
        setLanguage,
        send,
        app,
        page,
        storagePrefix
      });
    }
    const trouble = describeTrouble(channel, store, app, _);
    const { pending } = channel;
    const busy = pending.length > 0 && !trouble;
    view.draw(snapshot, { pending, busy, trouble, unsaved: store.failure !== null });
  }
  const onPageLanguage = (language) => channel.send({ type: "language", language });
  model.on("page:language", onPageLanguage);
  channel.send({
    type: "hello",
    link: app ? location.search.slice(0, LONGEST_TEXT) : "",
    place: page?.place ?? location.pathname,
    tab: tabId(),
    app,
    solo: page?.solo ?? false,
    language: page?.language ?? readPreferences().language
  });
  return () => {
    model.off("page:language", onPageLanguage);
    channel.close();
    stopTheme();
    view?.destroy();
  };
}
function describeTrouble(channel, store, app, _) {
  if (channel.serverAway)
    return { text: _("The connection was lost. Please wait."), reload: false };
  if (channel.lost) {
    const text2 = app ? _("The connection was lost. Reload the page to go on.") : _("The connection to Python was lost. Wait, or run this cell again.");
    return { text: text2, reload: app };
  }
  if (!store.failureIsNews) return null;
  const text = store.failure === "full" ? _("This browser's storage is full. You can play, but nothing is saved.") : _("This browser's storage is blocked. You can play, but nothing is saved.");
  return { text, reload: false };
}

// src/page/language.js
function firstLanguage(link) {
  const wishes = [
    new URLSearchParams(link).get("lang")?.toLowerCase(),
    readPreferences().language,
    ...navigator.languages.map((tag) => tag.slice(0, 2))
  ];
  return wishes.find((wish) => wish && Object.hasOwn(LANGUAGES, wish)) ?? "en";
}

// src/page/plain.js
function startPlainPage(link) {
  document.documentElement.lang = firstLanguage(link || location.search);
  followTheme(document.body);
}

// src/stock/load.js
function loadStock(address, post, textOnly = false) {
  const loaded = import(new URL(address, location.href).href).then(({ startStock }) => startStock({ post, textOnly, wordsFor, showFailure })).catch(console.error);
  return {
    hear: (frame) => loaded.then((stock) => stock?.hear(frame)),
    line: (line) => loaded.then((stock) => stock?.line(line)),
    async show(page, connect) {
      const stock = await loaded;
      if (stock) return stock.show(page, connect);
      for (const el of document.querySelectorAll(".pw-stock")) {
        showFailure(
          /** @type {HTMLElement} */
          el,
          document.documentElement.lang
        );
      }
    }
  };
}

// src/page/kernel-line.js
var RETRY_MS = 1500;
var PATIENCE_MS2 = 5e3;
var MOST_RELOADS_A_MINUTE = 4;
var KernelLine = class {
  /** @type {WebSocket | undefined} */
  #socket;
  #retry = 0;
  #silence = 0;
  #checking = false;
  #over = false;
  #address;
  #session;
  #onLine;
  #onFrame;
  /**
   * @param {string} address Where the server says whether it has the kernel.
   * @param {string} session
   * @param {(line: import("../shared/channel.js").Line) => void} onLine
   * @param {(frame: string | ArrayBuffer) => void} onFrame
   */
  constructor(address, session, onLine, onFrame) {
    this.#address = address;
    this.#session = session;
    this.#onLine = onLine;
    this.#onFrame = onFrame;
    this.#connect();
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
    addEventListener("online", () => this.check());
  }
  /** @param {string | ArrayBuffer} frame It is dropped while the line is down. */
  send(frame) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(frame);
    this.#silence ||= setTimeout(() => this.check(true), PATIENCE_MS2);
  }
  /**
   * Asks after the kernel. If it has gone, a reload gets another, and a child may not read that.
   *
   * @param {boolean} suspect Whether to replace the socket even if it seems open.
   */
  async check(suspect = false) {
    this.#stopWaiting();
    if (this.#over || this.#checking) return;
    clearTimeout(this.#retry);
    this.#checking = true;
    const status = await statusOf(this.#address);
    this.#checking = false;
    if (this.#over) return;
    if (status === 200) {
      if (suspect || this.#socket?.readyState !== WebSocket.OPEN) this.#connect();
      return;
    }
    this.#drop();
    this.#onLine(status === 0 || status >= 500 ? "away" : "broken");
    if (status === 404 && !document.hidden && mayReload()) location.reload();
    else this.#checkSoon();
  }
  close() {
    this.#over = true;
    this.#drop();
  }
  #connect() {
    this.#drop();
    const url = new URL(`${this.#address}/channels`, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    url.searchParams.set("session_id", this.#session);
    const socket = new WebSocket(url);
    this.#socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.#onLine("open");
    socket.onmessage = ({ data }) => {
      this.#stopWaiting();
      this.#onFrame(data);
    };
    socket.onclose = () => {
      this.#onLine("away");
      this.#checkSoon();
    };
  }
  #drop() {
    this.#stopWaiting();
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = void 0;
  }
  #checkSoon() {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.check(), RETRY_MS);
  }
  #stopWaiting() {
    clearTimeout(this.#silence);
    this.#silence = 0;
  }
};
async function statusOf(address) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS2);
  try {
    return (await fetch(address, { cache: "no-store", signal: patience.signal })).status;
  } catch {
    return 0;
  } finally {
    clearTimeout(timer);
  }
}
function mayReload() {
  const now = Date.now();
  const earlier = history.state?.reloads ?? [];
  const recent = earlier.filter((time) => Math.abs(now - time) < 6e4);
  if (recent.length >= MOST_RELOADS_A_MINUTE) return false;
  history.replaceState({ ...history.state, reloads: [...recent, now] }, "");
  return true;
}

// src/page/model.js
var PageModel = class {
  /** @type {Snapshot | undefined} */
  #snapshot;
  /** @type {Map<string, Set<(data?: any) => void>>} */
  #listeners = /* @__PURE__ */ new Map();
  /** @param {(message: Message & Envelope) => void} send */
  constructor(send) {
    this.send = send;
  }
  get() {
    return this.#snapshot;
  }
  /** @param {Snapshot} snapshot */
  show(snapshot) {
    this.#snapshot = snapshot;
    this.emit("change:snapshot");
  }
  /**
   * @param {string} event
   * @param {(data?: any) => void} listener
   */
  on(event, listener) {
    this.#listeners.set(event, (this.#listeners.get(event) ?? /* @__PURE__ */ new Set()).add(listener));
  }
  /**
   * @param {string} event
   * @param {(data?: any) => void} listener
   */
  off(event, listener) {
    this.#listeners.get(event)?.delete(listener);
  }
  /**
   * @param {string} event
   * @param {unknown} [data]
   */
  emit(event, data) {
    for (const listener of this.#listeners.get(event) ?? []) listener(data);
  }
};

// src/page/players.js
var FORMAT2 = 1;
function rootOf(account) {
  return account ? `${PREFIX}account/${encodeURIComponent(account)}/` : PREFIX;
}
function readPlayers(account) {
  const key = `${rootOf(account)}players`;
  try {
    const { current, players } = JSON.parse(localStorage.getItem(key) ?? "");
    const isWhole = ({ id, name }) => typeof id === "string" && typeof name === "string";
    if (players[current] && players.every(isWhole)) return { current, players };
  } catch {
  }
  return { current: 0, players: [newPlayer()] };
}
function savePlayers(account, players) {
  try {
    localStorage.setItem(
      `${rootOf(account)}players`,
      JSON.stringify({ format: FORMAT2, ...players })
    );
    return true;
  } catch {
    return false;
  }
}
function newPlayer() {
  return { id: randomId(), name: "" };
}
function storagePrefixOf({ pupil, account }, { current, players } = readPlayers(account)) {
  if (pupil) return `${PREFIX}pupil/${pupil.id}/`;
  return rootOf(account) + (current === 0 ? "" : `player/${players[current].id}/`);
}
function nameTag({ _ }, pupil) {
  if (!pupil) return null;
  const link = h(
    "a",
    { href: pupil.join, title: _("Change pupil") },
    h("b", {}, pupil.name),
    h("small", {}, _("Not you?"))
  );
  return h("aside", { class: "pw-who", "aria-label": _("Who is playing") }, link);
}

// src/page/hand-in.js
var FORMAT3 = 1;
var LONGEST_NAME = 60;
function openHandIn(context, account) {
  const { _ } = context;
  const device = readPlayers(account);
  const player = device.players[device.current];
  const name = h("input", { value: player.name, maxlength: LONGEST_NAME, autocomplete: "off" });
  const outcome = h("p", { role: "alert" });
  function named() {
    player.name = name.value.trim();
    if (!player.name) {
      setText(outcome, _("Type your name first."));
      name.focus();
    }
    return player.name !== "";
  }
  function save(event) {
    event.preventDefault();
    if (!named()) return;
    savePlayers(account, device);
    const attempts = storedAttempts(storagePrefixOf({ account }, device));
    if (attempts.length === 0) return setText(outcome, _("There are no answers to hand in yet."));
    const kind = "pyramid-widget hand-in";
    const file = { format: FORMAT3, kind, name: player.name, device: player.id, attempts };
    download(`pyramid-${player.name.replace(/[^\p{L}\p{N}]+/gu, "-")}.json`, JSON.stringify(file));
    setText(outcome, _("Saved. Give the file to your teacher."));
  }
  function changeTo(current) {
    if (storedAttempts(storagePrefixOf({ account }, device)).length > 0 && !named()) return;
    device.players[current] ??= newPlayer();
    if (savePlayers(account, { ...device, current })) location.reload();
    else setText(outcome, _("This browser cannot keep another pupil's work."));
  }
  const others = device.players.map(
    (other, index) => other !== player && other.name !== "" && h("button", { class: "pw-button", onclick: () => changeTo(index) }, other.name)
  );
  const submit = iconButton("tick", _("Save my work"), () => {
  }, "pw-primary");
  openDialog(context, { title: _("Hand in") }, () => [
    h(
      "form",
      { class: "pw-form", onsubmit: save },
      h("label", { class: "pw-field" }, _("Your name"), name),
      Object.assign(submit, { type: "submit" }),
      outcome
    ),
    h("p", { class: "pw-note" }, _("Someone else's turn on this device?")),
    h(
      "div",
      { class: "pw-players" },
      ...others,
      iconButton("deal", _("New pupil"), () => changeTo(device.players.length))
    )
  ]);
}
function storedAttempts(prefix) {
  return Object.entries(new Store(prefix).takeChanges()).flatMap(([key, text]) => {
    try {
      const { attempts } = JSON.parse(text ?? "");
      return key.startsWith("attempts/") && Array.isArray(attempts) ? attempts : [];
    } catch {
      return [];
    }
  });
}
function download(fileName, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 6e4);
}

// src/page/menu.js
var CARRIED = ["lang", "help", "quick", "class", "pupil"];
function addressOf(entry) {
  const here = [...new URLSearchParams(location.search)];
  const query = new URLSearchParams(here.filter(([name]) => CARRIED.includes(name))).toString();
  return query ? `${entry.href}?${query}` : entry.href;
}
function pictureOf(entry, className) {
  const picture = h("span", { class: className, "aria-hidden": "true" });
  picture.innerHTML = entry.picture;
  return picture;
}
function openMenu(context, { menu, name, pupil, account }) {
  const tiles = menu.map((entry) => {
    const number = /^\d+/.exec(entry.name)?.[0];
    const badge = Number(number) > 0 ? String(Number(number)) : icon(number ? "help" : "play");
    const title = h(
      "span",
      { class: "pw-tile-title" },
      h("b", {}, badge),
      " ",
      entry.titles[context.language]
    );
    const link = { href: addressOf(entry), "aria-current": entry.name === name && "page" };
    return h("a", { class: "pw-tile", ...link }, title, pictureOf(entry, "pw-tile-picture"));
  });
  openDialog(context, { title: context._("Lessons"), wide: true }, (close) => [
    h("div", { class: "pw-tiles" }, ...tiles),
    h(
      "div",
      { class: "pw-actions" },
      // In a class, answers reach the teacher by themselves.
      !pupil && iconButton("tick", context._("Hand in"), () => {
        close();
        openHandIn(context, account);
      }),
      ...settingButtons(context, close)
    )
  ]);
}

// src/page/navigation.js
function createNavigation(context, { menu, name }, steps, showMenu) {
  const { _ } = context;
  const place = menu.findIndex((entry) => entry.name === name);
  const following = menu.length > 1 ? menu[(place + 1) % menu.length] : void 0;
  const previous = place > 1 ? menu[place - 1] : void 0;
  let current = 0;
  const wordsAlone = !steps[0].querySelector(":scope > :not(.pw-prose), img");
  if (wordsAlone && place >= 0) steps[0].append(pictureOf(menu[place], "pw-cover"));
  function go(step3, beyond) {
    globalThis.speechSynthesis?.cancel();
    if (steps[step3]) location.hash = String(step3 + 1);
    else if (beyond) location.assign(addressOf(beyond));
  }
  function stepWords() {
    const prose = steps[current].querySelectorAll(`.pw-prose[lang="${context.language}"] > *`);
    return [...prose].map((block) => block.textContent).join(".\n");
  }
  const back = iconButton("back", _("Back"), () => go(current - 1, previous));
  const next = iconButton("next", _("Next"), () => go(current + 1, following), "pw-primary");
  const dots = steps.map(() => h("i", {}));
  const progress = h("span", { class: "pw-dots", role: "img" }, ...dots);
  const element = h(
    "nav",
    { class: "pw-navigation", "aria-label": _("Steps") },
    showMenu && roundButton("lessons", _("Lessons"), showMenu),
    back,
    progress,
    speakButton(context, stepWords),
    next
  );
  function draw(step3) {
    current = step3;
    const last = step3 === steps.length - 1;
    const label = _("Step {step} of {steps}", { step: step3 + 1, steps: steps.length });
    setAttributes(progress, { "aria-label": label });
    setAttributes(back, { "aria-disabled": step3 === 0 && !previous && "true" });
    setAttributes(next, { "aria-disabled": last && !following && "true" });
    setText(next.lastElementChild ?? next, last && following ? _("Finish") : _("Next"));
    for (const [index, dot] of dots.entries()) dot.toggleAttribute("data-reached", index <= step3);
  }
  return { element, draw };
}

// src/page/page.js
function startPage(settings, connect) {
  const root = document.body;
  const steps = (
    /** @type {HTMLElement[]} */
    [...root.querySelectorAll(".pw-step")]
  );
  const mounts = (
    /** @type {HTMLElement[]} */
    [...root.querySelectorAll(".pw-mount")]
  );
  const solo = steps.length === 1 && mounts.length === 1 && steps[0].children.length === 1;
  const storagePrefix = storagePrefixOf(settings);
  const waiting = new Set(mounts);
  const models = [];
  let language = firstLanguage(location.search);
  let navigation;
  let current = 0;
  const context = () => ({ root, _: wordsFor(language), language, setLanguage });
  const showMenu = settings.menu.length > 1 ? () => openMenu(context(), settings) : null;
  const heading = h("h1", { class: "pw-unseen" });
  function setLanguage(chosen2) {
    language = chosen2;
    savePreferences({ language });
    const url = new URL(location.href);
    if (url.searchParams.has("lang")) url.searchParams.set("lang", language);
    history.replaceState(history.state, "", url);
    for (const model of models) model.emit("page:language", language);
    drawFrame();
  }
  function drawFrame() {
    document.documentElement.lang = language;
    const entry = settings.menu.find(({ name }) => name === settings.name);
    if (entry && !solo) document.title = entry.titles[language];
    heading.textContent = document.title;
    navigation?.element.remove();
    if (!solo && steps.length > 0) {
      navigation = createNavigation(context(), settings, steps, showMenu);
      root.append(navigation.element);
    }
    root.querySelector(".pw-who")?.remove();
    const tag = nameTag(context(), settings.pupil);
    if (tag && navigation) navigation.element.querySelector(".pw-dots")?.before(tag);
    else if (tag) root.querySelector("main")?.before(tag);
    showStep();
  }
  function showStep() {
    const asked = Number.parseInt(location.hash.slice(1), 10) || 1;
    current = Math.max(0, Math.min(asked, steps.length) - 1);
    steps.forEach((step3, index) => {
      step3.hidden = index !== current;
    });
    navigation?.draw(current);
    for (const el of waiting) if (steps[current].contains(el)) mount(el);
  }
  async function mount(el) {
    waiting.delete(el);
    const place = `${settings.name}#${mounts.indexOf(el)}`;
    try {
      const model = await connect(el.dataset.model ?? "");
      models.push(model);
      const page = { place, storagePrefix, solo, language, setLanguage, openMenu: showMenu };
      mountWidget(model, el, page);
    } catch (error) {
      console.error(error);
      showFailure(el, language);
    }
  }
  document.getElementById("pw-splash")?.remove();
  root.toggleAttribute("data-solo", solo);
  root.querySelector("main")?.prepend(heading);
  for (const el of mounts) el.closest(".pw-step")?.toggleAttribute("data-has-widget", true);
  followTheme(root);
  drawFrame();
  addEventListener("hashchange", () => {
    showStep();
    Object.assign(steps[current], { tabIndex: -1 }).focus({ preventScroll: true });
  });
}

// src/page/voila.js
function startVoilaPage(settings) {
  const { baseUrl, kernel } = settings;
  const session = randomId();
  const models = /* @__PURE__ */ new Map();
  const line = new KernelLine(`${baseUrl}api/kernels/${kernel}`, session, tellModels, receive);
  const stock = document.querySelector(".pw-stock") ? loadStock(settings.stock, (frame) => line.send(frame)) : null;
  function tellModels(state) {
    for (const model of models.values()) model.emit("page:line", state);
    stock?.line(state);
  }
  function receive(frame) {
    stock?.hear(frame);
    if (typeof frame !== "string") return;
    const { header, content } = JSON.parse(frame);
    if (header.msg_type === "comm_msg") {
      const { method, state, content: custom } = content.data;
      const model = models.get(content.comm_id);
      if (method === "update" && state.snapshot) model?.show(state.snapshot);
      if (method === "custom") model?.emit("msg:custom", custom);
    } else if (["restarting", "dead"].includes(content.execution_state)) {
      tellModels("broken");
      const check = () => line.check();
      fetch(shutdownAddress, { method: "POST", body: xsrfForm() }).then(check, check);
    }
  }
  function send(comm, message) {
    const header = {
      msg_id: randomId(),
      msg_type: "comm_msg",
      session,
      username: "",
      date: (/* @__PURE__ */ new Date()).toISOString(),
      version: "5.3"
    };
    const content = { comm_id: comm, data: { method: "custom", content: message } };
    line.send(
      JSON.stringify({ channel: "shell", header, parent_header: {}, metadata: {}, content })
    );
  }
  async function modelFor(comm) {
    const model = models.get(comm) ?? new PageModel((message) => send(comm, message));
    models.set(comm, model);
    return model;
  }
  const shutdownAddress = `${baseUrl}voila/api/shutdown/${kernel}`;
  addEventListener("pagehide", () => {
    line.close();
    navigator.sendBeacon(shutdownAddress, xsrfForm());
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  const page = startPage(settings, modelFor);
  stock?.show(
    /** @type {any} */
    page,
    modelFor
  );
}
function xsrfForm() {
  const form = new FormData();
  form.set("_xsrf", document.cookie.match(/(?:^|; )_xsrf=([^;]*)/)?.[1] ?? "");
  return form;
}

// src/site/page.js
var FIRST_DRAW_MS = 700;
var PROGRESS_STEP_MS = 400;
function startSitePage(settings) {
  const { worker, failed, explain } = Reflect.get(globalThis, "pyramidStarted");
  const places = cellPlaces();
  const models = /* @__PURE__ */ new Map();
  const mounted = /* @__PURE__ */ new Map();
  let running = false;
  function modelFor(id) {
    const send = (message) => worker?.postMessage({ type: "deliver", model: id, message: JSON.stringify(message) });
    const model = models.get(id) ?? new PageModel(send);
    models.set(id, model);
    return model;
  }
  const ready = new Promise((resolve) => {
    worker?.addEventListener("message", ({ data }) => {
      if (!data.answer) return;
      const { html, mail } = JSON.parse(data.answer);
      for (const { model, snapshot, custom } of mail) {
        if (snapshot) modelFor(model).show(snapshot);
        else modelFor(model).emit("msg:custom", custom);
      }
      if (!html) return;
      for (const [cell, place] of places.entries()) fillPlace(place, html[cell], mounted);
      running = true;
      resolve(null);
    });
  });
  worker?.postMessage({ type: "run", cells: JSON.stringify(settings.cells) });
  failed.then((trouble) => {
    for (const model of models.values()) model.emit("page:line", "broken");
    if (running) return;
    for (const el of places.flatMap(elementsOf)) el.replaceChildren(explain(trouble));
  });
  showProgressUntil(Promise.race([ready, failed]));
  ready.then(() => setTimeout(keepOffline, FIRST_DRAW_MS, settings.serviceWorker));
  startPage(settings, async (mount) => {
    await ready;
    const id = mounted.get(mount);
    return id ? modelFor(id) : new Promise(() => {
    });
  });
}
function cellPlaces() {
  const nodes = [...document.querySelectorAll("main, .pw-step")].flatMap((el) => [
    ...el.childNodes
  ]);
  const marks = (text) => nodes.flatMap((node) => node instanceof Comment && node.data === text ? [node] : []).sort((a, b) => a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1);
  const ends = marks("/cell");
  return marks("cell").map((start, cell) => ({ start, end: ends[cell] }));
}
function elementsOf({ start, end }) {
  const elements = [];
  for (let node = start.nextSibling; node && node !== end; node = node.nextSibling) {
    if (node instanceof HTMLElement) elements.push(node);
  }
  return elements;
}
function fillPlace(place, html, mounted) {
  const kept = elementsOf(place);
  for (const el of kept) el.remove();
  const mounts = kept.filter((el) => el.matches(".pw-mount"));
  const outputs = document.createRange().createContextualFragment(html);
  for (const shown of outputs.querySelectorAll(".pw-mount")) {
    const mount = mounts.shift();
    mounted.set(mount?.dataset.model ?? "", shown.getAttribute("data-model") ?? "");
    shown.replaceWith(mount ?? "");
  }
  place.end.before(outputs);
}
function showProgressUntil(done) {
  const bars = document.querySelectorAll("progress");
  function step3() {
    for (const bar of bars) bar.value += (1 - bar.value) / 10;
  }
  step3();
  const timer = setInterval(step3, PROGRESS_STEP_MS);
  done.then(() => clearInterval(timer));
}
async function keepOffline(script) {
  try {
    await navigator.serviceWorker.register(script, { updateViaCache: "none" });
  } catch {
  }
}

// src/main.js
var main_default = {
  /** @param {{model: import("./protocol.js").Model, el: HTMLElement}} view */
  render: ({ model, el }) => mountWidget(model, el)
};
export {
  main_default as default,
  startPlainPage,
  startSitePage,
  startVoilaPage
};
