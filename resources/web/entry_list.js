"use strict";

/**
 * It is whole, because in a frame of another site a fragment alone would lead to that site.
 * @param {Entry} entry
 */
function addressOf(entry) {
    return new URL(`#${encodeURIComponent(entry.name)}`, location.href).href;
}

/**
 * How far the player has come: `text` is shown, and `spoken` is for a screen reader.
 * @param {Entry} entry
 */
function progressOf(entry) {
    if (entry.kind === "level") {
        const stars = storedStars(entry);
        return {
            isDone: stars > 0,
            stars,
            text: stars > 0 ? starRow(stars) : "",
            spoken: sayCounted("star-count", MaxStars, stars)
        };
    }
    const record = storedLesson(entry, currentStudent());
    const text = record?.isFinished ? `✓ ${scoreText(record.answers)}`
                                    : record && say("step-of", record.step, entry.steps.length);
    return {isDone: record?.isFinished === true, stars: 0, text: text ?? "", spoken: text ?? "Not begun"};
}

/** The list of a set's levels and lessons. */
class EntryList {
    /** @param {PageData} data */
    constructor({title, entries}) {
        /** @type {Map<Entry, HTMLAnchorElement>} */
        this.links = new Map();
        this.label = entries.every(({kind}) => kind === "lesson") ? "Lessons" : "Levels";
        element("set-title").textContent = title;
        element("show-list").textContent = this.label;
        element("show-list").hidden = entries.length === 1;
        element("show-list").addEventListener("click", () => this.setOpen(element("list").hidden));
        element("entries").replaceChildren();
        const worlds = entries.map((entry) => entry.kind === "level" ? entry.world ?? "" : "");
        const hasWorlds = new Set(worlds).size > 1;
        let group = element("entries");
        entries.forEach((entry, index) => {
            if (worlds[index] !== worlds[index - 1]) {
                addElement(element("entries"), "h3", worlds[index]).hidden = !hasWorlds || !worlds[index];
                group = addElement(element("entries"), "ol");
            }
            this.addLink(group, entry, index + 1);
        });
    }

    /** Whether it has no room beside the game, as page.css decides. */
    get hidesGame() {
        return matchMedia("(max-width: 999px)").matches;
    }

    /** @param {boolean} isOpen */
    setOpen(isOpen) {
        element("list").hidden = !isOpen;
        element("show-list").setAttribute("aria-expanded", String(isOpen));
        element("list").querySelector("[aria-current]")?.scrollIntoView({block: "center"});
    }

    /** Brings the game back into view, if the list has taken its place. */
    giveWay() {
        if (this.hidesGame) {
            this.setOpen(false);
        }
    }

    /** @param {Entry} current */
    setCurrent(current) {
        element("list").querySelector("[aria-current]")?.removeAttribute("aria-current");
        this.links.get(current)?.setAttribute("aria-current", "true");
        this.links.get(current)?.scrollIntoView({block: "nearest"});
    }

    showProgress() {
        const all = [...this.links].map(
            ([entry, link]) => ({link, isLevel: entry.kind === "level", ...progressOf(entry)}));
        for (const {link, text, spoken} of all) {
            link.lastElementChild?.replaceChildren(text);
            link.lastElementChild?.setAttribute("aria-label", spoken);
        }
        const levels = all.filter(({isLevel}) => isLevel).length;
        const stars = all.reduce((sum, each) => sum + each.stars, 0);
        element("set-progress").textContent =
            sentences(`${all.filter(({isDone}) => isDone).length} of ${all.length} done.`,
                levels > 0 ? sentence(sayCounted("star-count", levels * MaxStars, stars)) : "");
    }

    /** @private @param {HTMLElement} group @param {Entry} entry @param {number} number */
    addLink(group, entry, number) {
        const link = addElement(addElement(group, "li"), "a");
        link.href = addressOf(entry);
        addElement(link, "span", String(number), "number");
        addElement(link, "span", entry.title, "name");
        addElement(link, "span", "", "progress").setAttribute("role", "img");
        // The link of the current entry leaves the address as it is, so nothing else would lead back to the
        // game.
        link.addEventListener("click", () => {
            this.giveWay();
            element("board").focus();
        });
        this.links.set(entry, link);
    }
}
