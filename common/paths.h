/*
 * Where both programs find the home, the socket and their installed parts. They share this code so
 * that a client and the daemon that it starts cannot disagree.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* $CAMPAIGN_HOME, else $XDG_DATA_HOME/campaignd, else ~/.local/share/campaignd. It is absolute, and
 * may not exist yet. */
char *paths_home(void);

/* $CAMPAIGN_SOCKET made absolute, else `socket` in that home. */
char *paths_socket(const char *home);

/* An environment variable, or NULL if it is unset or empty. */
const char *paths_variable(const char *name);

/* `path` from the root. Unlike g_canonicalize_filename() it keeps "..", which may follow a link. */
char *paths_absolute(const char *path);

/* The path by which this program was started, made absolute but with its links kept. A link such
 * as /usr/local/bin/campaign outlasts the version that it points to. */
char *paths_program_as_started(void);

/* `relative_to_prefix` under the parent of this program's folder if it exists there, so that an
 * install can be moved; else a copy of `compiled`. */
char *paths_installed(const char *relative_to_prefix, const char *compiled);

/* Another of our programs: the one beside this one if it is there, else the installed one. */
char *paths_sibling(const char *name);

/* bind(2) and connect(2) for a Unix socket whose path may be too long for a sockaddr_un. They
 * return false with errno set. */
bool paths_bind(int fd, const char *path);
bool paths_connect(int fd, const char *path);
