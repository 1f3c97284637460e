/*
 * What the daemon needs of Linux and glibc beyond POSIX. It is all here, so that a port rewrites
 * one file. A function that gives -1 or false leaves the cause in errno.
 */
#pragma once

#include <signal.h>
#include <stdbool.h>
#include <sys/types.h>

/* A non-blocking descriptor that is readable while one of those blocked signals is pending. */
int linux_signal_descriptor(const sigset_t *signals);

/* A non-blocking descriptor for linux_watch_folder(). */
int linux_watch_descriptor(void);

/* Makes `watch` readable whenever the folder moves, or loses or replaces a file. */
bool linux_watch_folder(int watch, const char *folder);

/* The user at the other end of a Unix socket, or (uid_t)-1, which is nobody's. */
uid_t linux_peer_user(int socket);

/* Has the kernel kill this process as soon as its parent ends, however that ends. */
void linux_die_with_parent(void);

/* Sets the name that ps(1) and top(1) show, of 15 bytes at most. */
void linux_name_process(const char *name);

/* Copies from one descriptor to another, up to the end of the first. */
bool linux_copy_file(int from, int to);

/*
 * As dlopen(), but of a copy in memory, which nothing that is later written to `path` can disturb.
 * NULL if the copy cannot be made or loaded.
 */
void *linux_open_library_copy(const char *path, int flags);

/* Returns the heap's free pages to the system. */
void linux_trim_heap(void);
