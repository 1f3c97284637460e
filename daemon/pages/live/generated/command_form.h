/*
 * A form for any command, the core's, a rule set's or a script's, made from its description. The
 * viewer gets one for just what they may run.
 */
#pragma once

#include "daemon/pages/live/generated/order.h"

/* COMMAND_PAGE: a command's whole form, and its answer. */
void command_screen(Screen *screen);

/* COMMANDS_PAGE: the commands by topic. ?q= keeps those that have some words. */
void commands_screen(Screen *screen);

/* The same without a title. */
void commands_write(Screen *screen);

/* A button that runs an order or, if it has blanks, a fold that asks for them. The rest can be
 * changed in a fold of its own. */
void command_form_brief(Screen *screen, const char *id, const Order *order);
