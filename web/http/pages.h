/* A seat's pages and forms. The daemon renders each page and runs each command, as that person. */
#pragma once

#include "web/http/visit.h"

Reply pages_get(Visit *visit);

/* Runs the posted form's command, and answers with the same page, which shows how that went. */
Reply pages_post(Visit *visit);
