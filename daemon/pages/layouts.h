/* Every page that the chronicle and the live site have in common. */
#pragma once

#include "daemon/pages/part.h"

extern const Layout *const layouts[];
extern const int layout_count;

int layout_count_parts(const Layout *layout);

/* Makes the page that one, or the one that it has for a record that has a page. */
void layout_take(Page *page, const Layout *layout, Id record);

/* Makes the page the one at that path, and gives its layout. NULL if the viewer has none there. */
const Layout *layout_find(Page *page, const char *path);
