// The top line: the target, moves, clock and score.
import { iconButton } from "../shared/buttons.js";
import { h, setAttributes, setText } from "../shared/dom.js";

/** @param {number} seconds */
export function clockText(seconds) {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** @param {import("../widget.js").Context} context */
export function createBar({ _, page }) {
  const title = h("strong", { class: "pw-goal" });
  const unsavedMark = h("span", { class: "pw-unsaved", hidden: true }, _("Not saved"));
  const [moves, time, score] = ["moves", "time", "score"].map((name) =>
    h("dd", { "data-stat": name }),
  );
  /** @type {(label: string, value: HTMLElement) => HTMLElement} */
  const stat = (label, value) => h("div", {}, h("dt", {}, label), value);
  const timeStat = stat(_("Time"), time);
  const element = h(
    "div",
    { class: "pw-bar" },
    page?.solo && page.openMenu && iconButton("lessons", _("Lessons"), page.openMenu, "pw-lessons"),
    h("div", { class: "pw-title" }, title, unsavedMark),
    h("dl", { class: "pw-stats" }, stat(_("Moves"), moves), timeStat, stat(_("Score"), score)),
  );
  let clock = { seconds: 0, running: false };
  let readAt = 0;
  const tick = () =>
    setText(time, clockText(clock.seconds + (clock.running ? (Date.now() - readAt) / 1000 : 0)));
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
    },
  };
}
