/* What Ctrl-C does. As a rule it ends the client, and the closed connection cancels the request. */
#pragma once

/* Catches Ctrl-C until interrupts_release(), so that the fate of a write can be told. */
void interrupts_catch(void);
void interrupts_release(void);

/* Readable when Ctrl-C has been pressed; -1 unless it is being caught. */
int interrupts_fd(void);

/* How often it has been caught so far. */
int interrupts_count(void);

/* Names the one unfinished file to remove if a signal ends the client, or NULL for none. The text
 * must last until the next call. */
void signals_remove_on_exit(const char *path);
