/*
 * How a folder travels as one file, since the daemon opens no path that a client names. It is
 * FOLDER_MAGIC and then, for each Markdown file, the line "SIZE PATH" and SIZE bytes. A PATH is
 * UTF-8, and relative to the folder.
 */
#pragma once

#define FOLDER_MAGIC "campaignd folder\n"

#define FOLDER_TOO_MANY "%s has more than the limit of 10,000 notes; import its folders one by one"
#define FOLDER_TOO_LARGE                                                                           \
    "%s has more than the limit of 64 MiB of notes; import its folders one by one"
