/*
 * Keeps a page live. Every page works without this script, and it knows no page: it posts a form by
 * fetch, fetches the page again when the server says that it has changed, and each time makes the
 * document look like the whole page that comes back.
 *
 * Only one request is ever on its way, so answers are shown in the order in which they were made.
 */
"use strict";

/** A second tap sooner than this is a slip. Phones draw the line at the same place. */
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 24;
/** The rest after a refresh, so that a burst of changes costs a few requests. */
const REST_MS = 200;
const RETRY_MS = 2000;
/** How long the first try at a request may take. Each one that runs out doubles it. */
const PATIENCE_MS = 15000;
/** The server speaks more often than this, so a longer silence is a dead line. */
const SILENCE_MS = 60000;

const TRY_AGAIN = [429, 502, 503, 504];
const LINK_ENDED = [401, 403, 404, 410];

/**
 * @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field
 *
 * @typedef {object} Post  A form as it was when it was submitted.
 * @property {HTMLFormElement} form
 * @property {HTMLElement | null} button
 * @property {FormData | URLSearchParams} body  It holds the `once` key, so a retry counts once.
 * @property {string} content  The same for two posts that ask the same.
 * @property {number} time
 *
 * @typedef {object} Answer
 * @property {number} status
 * @property {Document} page
 */

/* ---- Making the document look like another ---- */

/*
 * A form's fields hide its properties, and a command may well have a parameter `id`, `reset` or
 * `attributes`. So what may be a form is only asked for names that have a capital in them.
 */

/** @type {(node: unknown) => node is Element} */
const isElement = (node) => node instanceof Element;

/**
 * The elements that can be recognised in another rendering, by a key for each. A field is known by
 * its form and name, and a link by where it stands and where it leads.
 * @param {Document} page
 */
function keyedElements(page) {
    /** @type {Map<string, Element>} */
    const found = new Map();
    /** @type {Map<string, number>} */
    const counts = new Map();

    /** @type {(selector: string, marks: (element: Element) => unknown[]) => void} */
    function add(selector, marks) {
        for (const element of page.body.querySelectorAll(selector)) {
            const key = JSON.stringify([element.nodeName, ...marks(element)]);
            const count = counts.get(key) || 0;

            counts.set(key, count + 1);
            found.set(key + count, element);
        }
    }

    /** @type {(element: Element | null) => string | null} */
    const idOf = (element) => element && element.getAttribute("id");

    add("[id]:not([name], a)", (element) => [idOf(element)]);
    add("[name]:not(a, form)", (field) => [
        idOf(field.closest("form")),
        field.getAttribute("name"),
        field.matches("button, [type=checkbox], [type=radio]") && field.getAttribute("value"),
    ]);
    add("a", (link) => [idOf(link.closest("[id]")), link.getAttribute("href")]);
    return found;
}

/**
 * For each element of `page` that the document has already, that element. Those without a key are
 * known by what they hold.
 * @param {Document} page
 */
function findPartners(page) {
    const oldByKey = keyedElements(document);
    const freshByKey = keyedElements(page);
    /** @type {Map<Node, Node>} */
    const partners = new Map([[page.body, document.body]]);
    /** @type {Set<Node>} */
    const spokenFor = new Set([document.body, ...oldByKey.values()]);
    /** @type {Set<Node>} */
    const keyed = new Set(freshByKey.values());

    for (const [key, element] of freshByKey) {
        /** @type {Node | null | undefined} */
        let old = oldByKey.get(key);
        /** @type {Node | null} */
        let fresh = element;

        while (old && fresh && old.nodeName === fresh.nodeName && !partners.has(fresh)) {
            partners.set(fresh, old);
            spokenFor.add(old);
            old = old.parentNode;
            fresh = fresh.parentNode;
            if ((old && spokenFor.has(old)) || (fresh && keyed.has(fresh))) break;
        }
    }
    return { partners, spokenFor, keyed };
}

/**
 * Makes the document's body look like that of `page`. Nodes are kept wherever they can be, and with
 * them what only the browser knows: the caret, a chosen file, how far a box is scrolled.
 * @param {Document} page
 * @param {Set<Node>} kept  Nodes that `page` lacks, and that stay as long as their parent does.
 * @param {(element: Element, attribute: string) => boolean} isKeptAttribute
 */
function morph(page, kept, isKeptAttribute) {
    const { partners, spokenFor, keyed } = findPartners(page);
    /** @type {Set<Node>} Moving a node takes the focus from it, so these stay and others move. */
    const focused = new Set();

    for (let element = document.activeElement; element; element = element.parentElement)
        focused.add(element);

    /** @type {(old: Element, fresh: Element) => void} */
    function morphAttributes(old, fresh) {
        for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
            const value = fresh.getAttribute(name);

            if (value === old.getAttribute(name) || isKeptAttribute(old, name)) continue;
            if (value === null) old.removeAttribute(name);
            else old.setAttribute(name, value);
        }
    }

    /**
     * Gives `parent` the children `wanted`.
     * @type {(parent: Node, wanted: Node[]) => void}
     */
    function arrange(parent, wanted) {
        const isWanted = new Set(wanted);

        for (const child of [...parent.childNodes])
            if (!isWanted.has(child) && !kept.has(child)) parent.removeChild(child);

        let next = parent.firstChild;

        for (const child of wanted) {
            // Text that is passed over is moved in its turn, which costs less than moving elements.
            while (next && (kept.has(next) || (isElement(child) && !isElement(next))))
                next = next.nextSibling;
            if (child === next || (focused.has(child) && child.parentNode === parent))
                next = child.nextSibling;
            else parent.insertBefore(child, next);
        }
    }

    /** @type {(fresh: Node, spare: Node[]) => Node} */
    function reuseOrCopy(fresh, spare) {
        const at = keyed.has(fresh)
            ? -1
            : spare.findIndex((old) => old.nodeName === fresh.nodeName);

        return at >= 0 ? spare.splice(at, 1)[0] : document.importNode(fresh, false);
    }

    /** @type {(old: Node, fresh: Node) => void} */
    function morphNode(old, fresh) {
        if (!isElement(old) || !isElement(fresh)) {
            if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
            return;
        }
        const spare = [...old.childNodes].filter((node) => !spokenFor.has(node) && !kept.has(node));
        const children = [...fresh.childNodes];
        const wanted = children.map((child) => partners.get(child) || reuseOrCopy(child, spare));

        morphAttributes(old, fresh);
        arrange(old, wanted);
        children.forEach((child, i) => morphNode(wanted[i], child));
    }

    morphNode(document.body, page.body);
    document.title = page.title;
}

/* ---- Showing an answer without disturbing the reader ---- */

/**
 * When each field was last changed by hand.
 * @type {Map<Field, number>}
 */
const edits = new Map();

/** A screen reader reliably speaks only a live region that was there before its text. */
const announcer = document.createElement("div");

/**
 * Has a screen reader say what `element` does, once, and without the sign that dismisses it.
 * @param {HTMLElement} element
 */
function announce(element) {
    element.setAttribute("aria-live", "off");
    announcer.replaceChildren(element.innerText.replace(/×\s*$/, ""));
}

/**
 * Returns a function that gives `field` back what it holds now.
 * @param {Field} field
 */
function rememberField(field) {
    if (field instanceof HTMLSelectElement) {
        const { value } = field;

        return () => {
            if ([...field.options].some((option) => option.value === value)) field.value = value;
        };
    }
    if (field instanceof HTMLInputElement && ["checkbox", "radio"].includes(field.type)) {
        const { checked } = field;

        return () => void (field.checked = checked);
    }
    const { value } = field;

    return () => {
        if (field.value !== value && field.type !== "file") field.value = value;
    };
}

/**
 * Returns a function that gives the focus back, and scrolls so that what the reader was at has not
 * moved: above all, the button that may be tapped again.
 * @param {HTMLElement | null} button
 */
function rememberPlace(button) {
    const focus = document.activeElement === document.body ? null : document.activeElement;
    const inPage = scrollY > 0 ? document.querySelectorAll("main [id]") : [];
    const anchor = [button, focus, ...inPage].find((element) => {
        const box = element && element.getBoundingClientRect();

        return box && box.height > 0 && box.top >= 0 && box.top < innerHeight;
    });
    const top = anchor ? anchor.getBoundingClientRect().top : 0;

    return () => {
        if (focus instanceof HTMLElement && focus !== document.activeElement)
            focus.focus({ preventScroll: true });
        const box = anchor && anchor.getBoundingClientRect();

        if (box && box.height > 0 && Math.abs(box.top - top) >= 1) scrollBy(0, box.top - top);
    };
}

/**
 * Brings a post's outcome before the reader. A refusal takes the focus to its field; a success
 * takes it only from a button that has gone.
 * @param {Post} post
 * @param {boolean} succeeded
 */
function presentOutcome(post, succeeded) {
    const outcome = document.querySelector(".outcome");

    if (!(outcome instanceof HTMLElement)) return;
    for (const details of document.querySelectorAll("details"))
        if (details.contains(outcome)) details.open = true;
    outcome.tabIndex = -1;
    if (succeeded) {
        announce(outcome);
        if (document.activeElement === document.body && !(post.button || post.form).isConnected)
            outcome.focus();
    } else {
        const field = document.querySelector(
            ":is([aria-invalid], .outcome) input:not([type=hidden]), [aria-invalid]:not(fieldset)",
        );

        (field instanceof HTMLElement ? field : outcome).focus();
    }
    outcome.scrollIntoView({ block: "nearest" });
}

/**
 * The form that a post has finished with: none, if the answer shows it as it was sent. A question
 * is answered by a form of its own, which names the first in `_form`.
 * @param {Document} page
 * @param {Post} post
 */
function finishedForm(page, post) {
    const id = String(post.body.get("_form"));
    const fresh = page.getElementById(id);

    return fresh && !fresh.hasAttribute("data-as-sent") ? document.getElementById(id) : null;
}

/**
 * Shows the answer to `post`, or without one, a refresh. That knows nothing of the last post's
 * outcome, which therefore stays as it is.
 * @param {Answer} answer
 * @param {Post | undefined} post
 */
function show({ status, page }, post) {
    const outcomes = post ? [] : [...document.querySelectorAll(".outcome")];
    const finished = post && status < 300 && finishedForm(page, post);

    for (const [field, time] of edits)
        if (!field.isConnected || (post && field.form === finished && time <= post.time))
            edits.delete(field);
    const restoreFields = [...edits.keys()].map(rememberField);
    const restorePlace = rememberPlace(post ? post.button : null);

    morph(page, new Set([announcer, ...outcomes]), (element, name) => {
        const marksRefusal = name === "aria-invalid" || name === "aria-describedby";

        return name === "open" || (!post && marksRefusal && element.hasAttribute("aria-invalid"));
    });
    if (finished) HTMLFormElement.prototype.reset.call(finished);
    for (const outcome of outcomes) if (!outcome.isConnected) byId("outcome").append(outcome);
    restoreFields.forEach((restore) => restore());
    restorePlace();
    if (post) presentOutcome(post, status < 300);
}

/**
 * Shows a refusal that came without a page, such as the gateway's of a file that is too large.
 * @param {Answer} answer
 * @param {Post} post
 */
function showBareRefusal({ status, page }, post) {
    const refusal = document.createElement("p");
    const words = (page.querySelector("p") || page.body).textContent;

    for (const outcome of document.querySelectorAll(".outcome")) outcome.remove();
    refusal.className = "outcome refusal";
    refusal.setAttribute("role", "alert");
    refusal.textContent = words || `That was not done (error ${status}).`;
    (post.form.isConnected ? post.form : byId("outcome")).appendChild(refusal);
    presentOutcome(post, false);
}

/**
 * One of the elements that every live page has.
 * @param {"outcome" | "connection"} id
 */
function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/* ---- Requests ---- */

/**
 * The posts that have no answer yet, oldest first.
 * @type {Post[]}
 */
const posts = [];
let isStale = false;
let isWorking = false;
let isLost = false;
let hasEnded = false;
let patience = PATIENCE_MS;
/**
 * Cuts the pause between two requests short.
 * @type {(value?: unknown) => void}
 */
let wake = () => {};

/** Marks the forms that wait for an answer, and says if the connection is lost. */
function showProgress() {
    const banner = byId("connection");
    const changes = posts.length === 1 ? "change" : `${posts.length} changes`;
    const plan =
        posts.length > 0 ? `Your ${changes} will be sent when it is back.` : "Trying again…";
    const words = `Connection lost. ${plan}`;

    for (const form of document.forms) {
        if (posts.some((post) => post.form === form)) form.setAttribute("aria-busy", "true");
        else form.removeAttribute("aria-busy");
    }
    banner.hidden = !isLost;
    if (isLost && banner.textContent !== words) {
        banner.textContent = words;
        announce(banner);
    }
}

/**
 * Sends `post`, or asks for the page. Gives null if no whole answer comes.
 * @param {Post | undefined} post
 * @returns {Promise<Answer | null>}
 */
async function request(post) {
    const controller = new AbortController();
    const timer = setTimeout(() => {
        patience *= 2;
        controller.abort();
    }, patience);

    try {
        const response = await fetch(location.href, {
            method: post ? "POST" : "GET",
            body: post && post.body,
            cache: "no-store",
            signal: controller.signal,
        });
        const page = new DOMParser().parseFromString(await response.text(), "text/html");

        patience = PATIENCE_MS;
        return { status: response.status, page };
    } catch {
        return null;
    } finally {
        clearTimeout(timer);
    }
}

/**
 * Acts on an answer. Gives false if the request must be made again.
 * @param {Answer} answer
 * @param {Post | undefined} post
 */
function accept(answer, post) {
    if (answer.page.body.hasAttribute("data-events")) {
        show(answer, post);
    } else if (post && answer.status >= 400 && !TRY_AGAIN.includes(answer.status)) {
        showBareRefusal(answer, post);
        isStale = true; // a refresh tells whether it was the link that was refused
    } else if (LINK_ENDED.includes(answer.status)) {
        end();
    } else {
        return false;
    }
    return true;
}

/** Makes requests, one after another, until no post waits and the page is up to date. */
async function work() {
    if (isWorking) return;
    isWorking = true;
    while (!hasEnded && (posts.length > 0 || (isStale && !document.hidden))) {
        /** @type {Post | undefined} */
        const post = posts[0];

        isStale = false; // a post's answer is a fresh page too
        const answer = await request(post);
        const wasLost = isLost;

        if (hasEnded) return;
        isLost = !answer || !accept(answer, post);
        if (isLost) isStale = true;
        else if (post) posts.shift();
        else if (wasLost) announcer.replaceChildren("Connected again.");
        showProgress();
        if (isLost || posts.length === 0) {
            await new Promise((resolve) => {
                wake = resolve;
                setTimeout(resolve, isLost ? RETRY_MS : REST_MS);
            });
        }
    }
    isWorking = false;
}

function refresh() {
    isStale = true;
    if (isLost) wake();
    work();
}

/** Leaves for the page that the server shows to a stranger. */
function end() {
    hasEnded = true;
    hangUp();
    location.replace(location.pathname + location.search);
}

/* ---- The server's news ---- */

/** @type {EventSource | null} */
let stream = null;
let streamTimer = 0;

function hangUp() {
    clearTimeout(streamTimer);
    if (stream) stream.close();
    stream = null;
}

/** @param {number} delay */
function listenAgainIn(delay) {
    clearTimeout(streamTimer);
    streamTimer = setTimeout(() => {
        refresh();
        listen();
    }, delay);
}

/**
 * Opens the stream afresh, unless the tab is hidden: a browser has only six connections to a host.
 * A stream begins with `change`, which catches the page up. Whatever it says or suffers, the page
 * is asked for, and that tells how things stand.
 */
function listen() {
    hangUp();
    if (document.hidden || hasEnded) return;
    stream = new EventSource(document.body.dataset.events || "");
    listenAgainIn(SILENCE_MS);
    for (const name of ["change", "down", "alive"]) {
        stream.addEventListener(name, () => {
            listenAgainIn(SILENCE_MS);
            if (name !== "alive") refresh();
        });
    }
    stream.addEventListener("ended", end);
    // EventSource would give up for good after an error page, such as a proxy's.
    stream.addEventListener("error", () => {
        hangUp();
        refresh();
        listenAgainIn(RETRY_MS);
    });
}

/* ---- The reader's doings ---- */

/** @type {MouseEvent | null} The last click on a button that counted. */
let lastTap = null;

/**
 * The page may change under the finger between two taps, so the same spot is as good as the same
 * button. A key makes a click that has no `detail`, and no spot.
 * @param {MouseEvent} click
 */
function endsDoubleTap(click) {
    if (!lastTap || click.timeStamp - lastTap.timeStamp >= DOUBLE_TAP_MS) return false;
    const distance = Math.hypot(click.clientX - lastTap.clientX, click.clientY - lastTap.clientY);

    return click.target === lastTap.target || (click.detail > 0 && distance < DOUBLE_TAP_PX);
}

/** @param {MouseEvent} click */
function onClick(click) {
    /** @type {(selector: string) => Element | null} */
    const within = (selector) => Element.prototype.closest.call(click.target, selector);
    const dismissed = within(".dismiss") && within(".outcome");

    if (endsDoubleTap(click)) {
        click.preventDefault();
    } else if (dismissed) {
        click.preventDefault();
        dismissed.remove();
        lastTap = click;
    } else if (within("button")) {
        lastTap = click;
    }
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
    const form = /** @type {HTMLFormElement} */ (event.target);
    const button = /** @type {HTMLButtonElement | null} */ (event.submitter);

    if (form.getAttribute("method") !== "post") return;
    event.preventDefault();

    const data = new FormData(form);
    const encode = () => new URLSearchParams([...data].map((pair) => pair.map(String)));

    data.delete("_once");
    if (button && button.name) data.append(button.name, button.value);
    const content = encode().toString();

    // Pressing Send again is impatience, but pressing "−1" again means one more.
    if (!data.has("_set") && posts.some((post) => post.content === content)) return;
    data.set("_once", randomKey());
    const body = form.getAttribute("enctype") === "multipart/form-data" ? data : encode();

    posts.push({ form, button, body, content, time: performance.now() });
    showProgress();
    wake();
    work();
}

/** The key in the page serves one post, and a second tap may come before the next page does. */
function randomKey() {
    const bytes = [...crypto.getRandomValues(new Uint8Array(16))];

    return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

// A browser that cannot say which button was pressed is left to post the forms itself.
if (document.body.hasAttribute("data-events") && "SubmitEvent" in window) {
    announcer.className = "sr";
    announcer.setAttribute("aria-live", "polite");
    document.body.append(announcer);

    addEventListener("click", onClick, true);
    addEventListener("submit", onSubmit);
    addEventListener("input", (event) => {
        edits.set(/** @type {Field} */ (event.target), performance.now());
    });
    addEventListener("beforeunload", (event) => {
        if (posts.length > 0 && !hasEnded) event.preventDefault();
    });
    addEventListener("offline", refresh);
    addEventListener("online", listen);
    document.addEventListener("visibilitychange", listen);
    listen();
}
