// Resolves the field of an element that a rich-text editor replaced, and wraps that editor's API, so that a
// correction goes through its document model and undo history. The build prepends this file to margin.js.

/**
 * @typedef {object} EditorAdapter
 * @property {(replacements: [Range, string][]) => void} replaceRanges
 *   Applies the replacements, which are in reverse document order, as one undo step.
 * @property {() => void} undo
 * @property {() => void} redo
 * @property {(html: string) => void} setHtml
 */

/** @param {string} name @returns {any} */
const getGlobal = (name) => Reflect.get(window, name);

/** @param {Element | null | undefined} element @returns {HTMLElement | undefined} */
function findEditable(element) {
  const selector = "[contenteditable]:not([contenteditable=false]), iframe";
  const candidates = element ? [element, ...element.querySelectorAll(selector)] : [];
  return /** @type {(HTMLElement | undefined)[]} */ (
    candidates.map((candidate) => (candidate instanceof HTMLIFrameElement ? candidate.contentDocument?.body : candidate))
  ).find((candidate) => candidate?.isContentEditable);
}

/**
 * Returns the textarea or editable element that receives input for `element`, the target of the `for` attribute.
 * @param {HTMLElement} element @returns {HTMLElement | undefined}
 */
function resolveField(element) {
  const tinyEditor = getGlobal("tinymce")?.get?.(element.id);
  if (tinyEditor?.initialized && !tinyEditor.isHidden()) return tinyEditor.getBody();
  // An editor hides the element that it replaces, and inserts itself after it.
  if (element.style.display === "none") {
    let sibling = element.nextElementSibling;
    while (sibling?.localName === "margin-editor") sibling = sibling.nextElementSibling;
    const editable = findEditable(sibling);
    if (editable) return editable;
  }
  return element.localName === "textarea" ? element : findEditable(element);
}

/** @param {HTMLElement} field @returns {EditorAdapter | undefined} */
function createEditorAdapter(field) {
  const tinyEditor = getGlobal("tinymce")
    ?.get?.()
    .find((/** @type {any} */ editor) => editor.getBody() === field);
  if (tinyEditor) return wrapTinyMce(tinyEditor);
  const ckEditor = Reflect.get(field, "ckeditorInstance");
  if (ckEditor) return wrapCkEditor(ckEditor);
  const quill = field.matches(".ql-editor") && getGlobal("Quill")?.find(field.parentElement);
  return quill ? wrapQuill(quill) : undefined;
}

/** @param {any} editor @returns {EditorAdapter} */
function wrapTinyMce(editor) {
  return {
    replaceRanges(replacements) {
      if (editor.mode.isReadOnly()) return;
      editor.undoManager.add();
      editor.undoManager.transact(() => {
        for (const [range, text] of replacements) {
          const node = /** @type {Text} */ (range.startContainer);
          const offset = range.startOffset;
          range.deleteContents();
          node.insertData(offset, text);
          editor.selection.setCursorLocation(node, offset + text.length);
        }
      });
      editor.save({ set_dirty: false });
      editor.dispatch("input");
    },
    undo: () => editor.undoManager.undo(),
    redo: () => editor.undoManager.redo(),
    setHtml(html) {
      editor.setContent(html);
      editor.save();
    },
  };
}

/** @param {any} editor @returns {EditorAdapter} */
function wrapCkEditor(editor) {
  const { model, editing } = editor;
  return {
    replaceRanges(replacements) {
      if (editor.isReadOnly) return;
      const toModelRange = (/** @type {Range} */ range) =>
        editing.mapper.toModelRange(editing.view.domConverter.domRangeToView(range));
      const edits = replacements.map(([range, text]) => ({ range: toModelRange(range), text }));
      model.change((/** @type {any} */ writer) => {
        for (const { range, text } of edits) {
          const { start, isCollapsed } = range;
          const adjacentNode = start.textNode ?? (isCollapsed ? start.nodeBefore : null) ?? start.nodeAfter;
          const attributes = adjacentNode?.is("$text") ? [...adjacentNode.getAttributes()] : [];
          writer.remove(range);
          if (text) writer.insertText(text, Object.fromEntries(attributes), start);
        }
      });
    },
    undo: () => editor.commands.get("undo") && editor.execute("undo"),
    redo: () => editor.commands.get("redo") && editor.execute("redo"),
    setHtml: (html) => editor.setData(html),
  };
}

/** @param {any} quill @returns {EditorAdapter} */
function wrapQuill(quill) {
  const getIndex = (/** @type {Node} */ node, /** @type {number} */ offset) =>
    quill.getIndex(quill.scroll.find(node)) + offset;
  return {
    replaceRanges(replacements) {
      quill.update();
      const operations = [];
      let position = 0;
      for (const [range, text] of replacements.toReversed()) {
        const start = getIndex(range.startContainer, range.startOffset);
        const end = getIndex(range.endContainer, range.endOffset);
        const formatIndex = range.collapsed && range.startOffset > 0 ? start - 1 : start;
        const attributes = quill.getContents(formatIndex, 1).ops[0]?.attributes;
        if (start > position) operations.push({ retain: start - position });
        if (text) operations.push({ insert: text, attributes });
        if (end > start) operations.push({ delete: end - start });
        position = end;
      }
      quill.history.cutoff();
      quill.updateContents(operations, "user");
      quill.history.cutoff();
    },
    undo: () => quill.history.undo(),
    redo: () => quill.history.redo(),
    setHtml: (html) => quill.setContents(quill.clipboard.convert({ html })),
  };
}

/** Replaces the content of `field` with the plain `text`, in which an empty line ends a paragraph. */
function setFieldText(/** @type {HTMLElement} */ field, /** @type {string} */ text) {
  if ("value" in field) {
    field.value = text;
    return;
  }
  const paragraphs = text.split(/\r?\n\r?\n/).map((innerText) => Object.assign(document.createElement("p"), { innerText }));
  const adapter = createEditorAdapter(field);
  if (adapter) adapter.setHtml(paragraphs.map((paragraph) => paragraph.outerHTML).join(""));
  else field.replaceChildren(...paragraphs);
}
