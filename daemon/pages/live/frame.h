/* What is around every screen: the head, the bar at the top, the menu and the foot. */
#pragma once

#include "daemon/pages/live/screen.h"

/* Makes a whole document of what the screen has written. */
void frame_wrap(Screen *screen);
