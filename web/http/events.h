/*
 * The stream of server-sent events that keeps a page live. It carries no content, only the word to
 * fetch the page again, so all that a person is shown has been through the daemon as them.
 */
#pragma once

#include "web/http/visit.h"

/* An answer that goes on until the browser leaves or the link ends. */
Reply events_open(Visit *visit);
