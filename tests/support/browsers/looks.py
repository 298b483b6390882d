"""Scripts that judge what a page shows, and names that try it."""

NAMES = ["Christopher", "Christina", "Margaret", "Marianne", "Ben", "Grandma", "Grandpa", "Emma"]
NAMES += ["Łucja", "Zoë", "Mary Elizabeth", "Olu", "Kim", "Alexandra"]
# Text that is partly in view and partly not, spills from its box, or is broken within a word.
CUT_OFF = """selector => [...document.querySelectorAll(selector)].filter(each => {
    const holder = each.closest("th, td, button"), cell = holder.getBoundingClientRect();
    const range = document.createRange();
    range.selectNodeContents(each);
    const box = range.getBoundingClientRect(), y = box.top + box.height / 2;
    // At the right, a scroll bar may float over the last column.
    const end = box.right > innerWidth ? box.right : Math.min(box.right - 1, innerWidth - 25);
    const seen = [box.left + 1, end].map(x => holder.contains(document.elementFromPoint(x, y)));
    const lines = new Set([...range.getClientRects()].map(line => Math.round(line.bottom / 6)));
    const broken = lines.size > each.textContent.trim().split(/\\s+/).length;
    const spills = box.left < cell.left - 1 || box.right > cell.right + 1;
    return box.right > 0 && (seen[0] !== seen[1] || spills || broken);
}).map(each => each.textContent)"""
TEXTS = ".who .name, #scores output, #keys button, #count"
IS_SEEN = """selector => {
    const element = document.querySelector(selector), box = element.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return element.parentElement.contains(top);
}"""
SMALL_TARGETS = """() => [...document.querySelectorAll("button, input, select, summary")]
.filter(each => {
    const box = each.getBoundingClientRect();
    return box.width && box.right > 0 && Math.min(box.width, box.height) < 43.5;
}).map(each => each.outerHTML)"""
# Words anywhere that are broken, spill from what holds them, or lie past the side of the page.
FAULTS = """() => {
    const holders = "th, td, button, li, dialog, #aim div, #round, #result, .slot, .pinned";
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
    while (texts.nextNode()) {
        const text = texts.currentNode, holder = text.parentElement.closest(holders);
        if (!holder || text.parentElement.closest("select, svg, .negative > *")) continue;
        const edges = holder.getBoundingClientRect();
        for (const {0: word, index} of text.data.matchAll(/[^\\s/–-]+/g)) {
            const range = document.createRange();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const [first, ...more] = [...range.getClientRects()].filter(box => box.width);
            if (!first || Math.abs(first.left - edges.left) > 2 * innerWidth) continue;
            const broken = more.some(box => box.top > first.top + first.height / 2);
            if (broken || first.left < edges.left - 1 || first.right > edges.right + 1) {
                found.push(word);
            }
        }
    }
    const wide = [...document.querySelectorAll("#bar, #pad, #layer, dialog .body")]
        .filter(each => each.scrollWidth > each.clientWidth + 1);
    return [...found, ...wide.map(each => each.id || each.className)];
}"""


def settle(sheet):
    sheet.window.run("() => new Promise(drawn => requestAnimationFrame(() => drawn()))")
