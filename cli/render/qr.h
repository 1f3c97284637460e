/* A QR code on a terminal. campaign-web works it out, so that this program needs no library. */
#pragma once

#include "cli/render/printer.h"

/* Prints nothing unless the printer is a terminal that is wide enough, and campaign-web is there.
 */
void qr_print(Printer *printer, const char *text);
