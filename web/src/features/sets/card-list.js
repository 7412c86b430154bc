/** A list of cards that grows as it is scrolled, so that thousands cost no more than a screenful. */
import { h } from "../../lib/dom.js";

const BATCH = 40;

/**
 * @template {{id: string}} Kept
 * @param {string} key The word that names the list.
 * @param {(kept: Kept) => HTMLElement} makeCard
 * @param {(id: string) => boolean} isStored
 */
export function makeCardList(key, makeCard, isStored) {
  const list = h("ul", { class: "kept", "data-label": key });
  const end = h("div", { class: "list-end" });
  const element = h("section", {}, h("h3", { "data-text": key }), list, end);
  /** @type {WeakMap<Kept, HTMLElement>} A record is the same object until it changes. */
  const cards = new WeakMap();
  /** @type {Kept[]} */
  let all = [];
  let count = BATCH;

  function build() {
    const wanted = all.slice(0, count).map((kept) => {
      const card = cards.get(kept) ?? makeCard(kept);
      cards.set(kept, card);
      card.classList.toggle("not-stored", !isStored(kept.id));
      return card;
    });
    // A card that stays is not moved, so it keeps the focus and a name that is being typed.
    const stays = new Set(/** @type {Element[]} */ (wanted));
    for (const card of [...list.children]) if (!stays.has(card)) card.remove();
    for (const [index, card] of wanted.entries()) {
      if (list.children[index] !== card) list.insertBefore(card, list.children[index] ?? null);
    }
    element.hidden = !all.length;
  }

  const observer = new IntersectionObserver(([{ isIntersecting }]) => {
    if (!isIntersecting || count >= all.length) return;
    count += BATCH;
    build();
    observer.unobserve(end); // To hear again if the end is still in view.
    observer.observe(end);
  });
  observer.observe(end);

  return {
    element,
    /** @param {Kept[]} kept */
    show(kept) {
      all = kept;
      build();
    },
  };
}
