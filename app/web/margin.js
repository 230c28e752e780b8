// Defines the <margin-editor> custom element. Its field and form integration work immediately, and its feedback
// is mounted once the wasm module has loaded.

(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const getAppUrl = (/** @type {string} */ file) => new URL("app/" + file, script.src).href;
  const SETTING_ATTRIBUTES =
    "for task points genre language min-words max-words feedback level locale corrector".split(" ");
  const FIELD_ATTRIBUTES = ["placeholder", "rows", "required", "readonly"];

  /** Interval at which a widget with `for` checks whether an editor has replaced or released its field. */
  const FIELD_POLL_MILLISECONDS = 200;
  /** Maximum wait for the field to appear. An LMS creates its rich-text editor after the page has loaded. */
  const FIELD_TIMEOUT_MILLISECONDS = 10_000;

  /** @type {Promise<[any, CSSStyleSheet]> | undefined} */
  let resourcesPromise;

  /** Instantiates the page's wasm module, and returns its exports with the widget's style sheet. */
  async function loadResources() {
    const fetchStyle = async (/** @type {string} */ file) => (await fetch(getAppUrl(file))).text();
    const [page, host, ...styles] = await Promise.all([
      import(getAppUrl("page.js")),
      import(getAppUrl("host.js")),
      fetchStyle("style.css"),
      fetchStyle("widget.css"),
    ]);
    await page.default(await host.fetchPageModule());
    const sheet = new CSSStyleSheet();
    // The host page controls the size of a rem, and many set it to 10px, so rems are converted to pixels.
    sheet.replaceSync(styles.join("").replace(/([\d.]+)rem\b/g, (_, size) => `${16 * size}px`));
    return /** @type {[any, CSSStyleSheet]} */ ([page, sheet]);
  }

  class MarginEditor extends HTMLElement {
    static formAssociated = true;
    static observedAttributes = [...SETTING_ATTRIBUTES, ...FIELD_ATTRIBUTES, "label"];
    #internals = this.attachInternals();
    #root = this.attachShadow({ mode: "open" });
    #container = Object.assign(document.createElement("div"), { className: "widget" });
    #textarea = Object.assign(document.createElement("textarea"), { rows: 12, spellcheck: false });
    #isEdited = false;
    /** @type {{ free(): void } | undefined} */
    #widget;
    /** Incremented by each restart, so that a superseded asynchronous start does nothing. */
    #generation = 0;
    /** @type {ReturnType<typeof setInterval> | undefined} */
    #fieldPollTimer;
    /** A value that was set before the field that `for` names existed. @type {string | undefined} */
    #pendingValue;

    constructor() {
      super();
      this.#textarea.style.cssText = "box-sizing: border-box; width: 100%";
      this.#textarea.addEventListener("input", () => {
        this.#isEdited = true;
        this.#syncFormState();
      });
      this.#textarea.addEventListener("change", () => this.dispatchEvent(new Event("change", { bubbles: true })));
      this.addEventListener("click", (event) => event.composedPath()[0] === this && this.focus());
      this.#container.append(this.#textarea);
      this.#root.append(this.#container);
      // The HTML parser appends the initial text after it has constructed the element.
      new MutationObserver(() => this.#isEdited || this.formResetCallback()).observe(this, {
        childList: true,
        characterData: true,
        subtree: true,
      });
    }

    get value() {
      const field = this.#findField();
      return field && "value" in field ? String(field.value) : (field?.innerText ?? "");
    }

    set value(text) {
      const field = this.#findField();
      this.#pendingValue = field ? undefined : String(text ?? "");
      if (field) setFieldText(field, String(text ?? ""));
      this.#isEdited = true;
      this.#syncFormState();
    }

    focus() {
      this.#findField()?.focus();
    }

    connectedCallback() {
      if (!this.#isEdited) this.formResetCallback();
      this.#restart();
    }

    disconnectedCallback() {
      this.#restart();
    }

    /** @param {string} name @param {string | null} _ @param {string | null} value */
    attributeChangedCallback(name, _, value) {
      if (SETTING_ATTRIBUTES.includes(name)) this.#restart();
      else if (value === null) this.#textarea.removeAttribute(name);
      else this.#textarea.setAttribute(name === "label" ? "aria-label" : name, value);
      this.#syncFormState();
    }

    formResetCallback() {
      this.#textarea.value = (this.textContent ?? "").trim();
      this.#isEdited = false;
      this.#syncFormState();
    }

    /** @param {boolean} isDisabled */
    formDisabledCallback(isDisabled) {
      this.#textarea.disabled = isDisabled;
    }

    /** @param {string} text */
    formStateRestoreCallback(text) {
      this.value = text;
    }

    #syncFormState() {
      const usesOwnTextarea = !this.hasAttribute("for");
      this.#textarea.hidden = !usesOwnTextarea;
      this.#internals.setFormValue(usesOwnTextarea ? this.#textarea.value : null);
      const valueMissing = usesOwnTextarea && this.#textarea.validity.valueMissing;
      this.#internals.setValidity({ valueMissing }, this.#textarea.validationMessage, this.#textarea);
    }

    /** @returns {HTMLElement | undefined} */
    #findField() {
      const id = this.getAttribute("for");
      if (id === null) return this.#textarea;
      const element = /** @type {Document} */ (this.getRootNode()).getElementById?.(id);
      return element ? resolveField(element) : undefined;
    }

    async #restart() {
      clearInterval(this.#fieldPollTimer);
      const generation = ++this.#generation;
      this.#widget?.free();
      this.#widget = undefined;
      if (!this.isConnected) return;
      try {
        const [page, sheet] = await (resourcesPromise ??= loadResources());
        const deadline = performance.now() + FIELD_TIMEOUT_MILLISECONDS;
        while (!this.#findField() && performance.now() < deadline)
          await new Promise((resolve) => setTimeout(resolve, FIELD_POLL_MILLISECONDS));
        const field = this.#findField();
        if (generation !== this.#generation) return;
        const adapter = field && createEditorAdapter(field);
        if (field !== this.#textarea) {
          const restartIfChanged = () => {
            const currentField = this.#findField();
            const hasNewEditor = currentField && !adapter && createEditorAdapter(currentField);
            if (currentField && (currentField !== field || hasNewEditor)) this.#restart();
          };
          this.#fieldPollTimer = setInterval(restartIfChanged, FIELD_POLL_MILLISECONDS);
        }
        if (!field)
          throw new Error(`no textarea or rich-text field has the id “${this.getAttribute("for")}”`);
        this.#textarea.ariaLabel ??= this.#internals.labels[0]?.textContent ?? null;
        this.#root.adoptedStyleSheets = [sheet];
        if (this.#pendingValue !== undefined) this.value = this.#pendingValue;
        this.#widget = page.start_widget(this, this.#container, field, field === this.#textarea, adapter);
      } catch (error) {
        console.error("Margin did not start:", error);
        this.dispatchEvent(
          new CustomEvent("margin-error", { bubbles: true, detail: { message: String(error) } }),
        );
      }
    }
  }

  if (!customElements.get("margin-editor")) customElements.define("margin-editor", MarginEditor);

  function attachEditors() {
    const { for: selector, ...settings } = script.dataset;
    for (const field of selector ? document.querySelectorAll(selector) : []) {
      const editor = document.createElement("margin-editor");
      editor.setAttribute("for", (field.id ||= `margin-field-${Math.random().toString(36).slice(2)}`));
      for (const [name, value] of Object.entries(settings)) {
        editor.setAttribute(name.replace("Words", "-words"), value ?? "");
      }
      field.after(editor);
    }
  }
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", attachEditors);
  else attachEditors();

  // Margin's frames request their height with the `lti.frameResize` message that Canvas defines.
  addEventListener("message", ({ data, origin, source }) => {
    if (origin !== new URL(script.src).origin || data?.subject !== "lti.frameResize") return;
    const frame = [...document.querySelectorAll("iframe")].find(
      ({ contentWindow }) => contentWindow === source,
    );
    if (frame) frame.style.height = `${Number(data.height)}px`;
  });
})();
