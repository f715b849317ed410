// Patches a page in place, so that the focus, a drag and half-typed text all survive a redraw.

const NEAR = 5;
const FIELDS = "input, select, textarea";

function patchChildren(old, next) {
  const wanted = [...next.childNodes];
  wanted.forEach((node, index) => {
    if (old instanceof SVGElement) lineUp(old.childNodes[index], wanted.slice(index, index + NEAR));
    const present = old.childNodes[index];
    if (!present) old.append(node);
    else if (present === node) return;
    else if (present.nodeName !== node.nodeName) present.replaceWith(node);
    else if (node.nodeType === Node.ELEMENT_NODE) patchElement(present, node);
    else if (present.nodeValue !== node.nodeValue) present.nodeValue = node.nodeValue;
  });
  while (old.childNodes.length > wanted.length) old.lastChild.remove();
}

// A ring that comes or goes would shift every later shape, and each would be drawn afresh.
function lineUp(present, [node, ...later]) {
  if (!present || present.isEqualNode(node)) return;
  const gone = [present];
  for (let other; gone.length < NEAR && (other = gone.at(-1).nextSibling); gone.push(other)) {
    if (other.isEqualNode(node)) return gone.forEach((each) => each.remove());
  }
  if (later.some((each) => present.isEqualNode(each))) present.before(node);
}

function patchElement(old, next) {
  const isField = old.matches(FIELDS);
  if (!isField && old.isEqualNode(next) && !old.querySelector(FIELDS)) return;
  const { value, checked } = next;
  const isSameField = old.dataset.act === next.dataset.act;
  const keepsSlot = old.dataset.slot && old.dataset.slot === next.dataset.slot;
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !next.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (!keepsSlot) {
    old.shown = undefined;
    patchChildren(old, next);
  }
  if (isField && old.type !== "file" && !(old.isBeingEdited && isSameField)) {
    if (old.value !== value) old.value = value;
    old.checked = checked;
  }
}
