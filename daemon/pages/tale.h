/*
 * Which events make up the story as readers are told it, and how each is told. A game session's
 * page, the vault and the live news all go by this. Each function is about the event that the
 * page's `story` has come to.
 */
#pragma once

#include "daemon/pages/page.h"

/* Whether it is told, and is not mere bookkeeping. */
bool tale_includes(Page *page);

/* The game session that it happened in, or 0. */
Id tale_session(Page *page);

/* The reason to tell beside it, if any. An entry's reason is told with its first event alone. */
Prose tale_reason(Page *page);

/* Writes it as HTML: a note in full, and any other event as its sentence and reason. */
void tale_write_event(Page *page);
