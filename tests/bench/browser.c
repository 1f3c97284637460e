/*
 * The benchmark's browsers, light enough not to be what is measured. A SEAT is two words: the path
 * of its pages, and its cookie.
 *
 *   browser time PORT SEAT...     fetches their front pages in turn, and prints each one's median
 *   browser watch PORT SEAT...    keeps ten pages open for each, as live.js does, until it is
 *                                 killed; it prints a line for each fetch
 */
#include <arpa/inet.h>
#include <err.h>
#include <glib.h>
#include <stdio.h>
#include <unistd.h>

/* The runs stay within one link's burst. */
enum { RUNS = 301, PAGES_FOR_SEAT = 10 };

static uint16_t port;

/* Sends a request, and reads the first line of its answer. */
static FILE *open_page(char *const *seat, const char *page)
{
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    char status[100] = "";

    if (fd < 0 || connect(fd, (struct sockaddr *)&address, sizeof address) < 0)
        err(1, "port %u", port);
    dprintf(fd, "GET %s%s HTTP/1.1\r\nHost: localhost\r\nCookie: %s\r\nConnection: close\r\n\r\n",
            seat[0], page, seat[1]);

    FILE *answer = fdopen(fd, "r");

    if (!fgets(status, sizeof status, answer) || !strstr(status, " 200 "))
        errx(1, "%s: %s", page, status);
    return answer;
}

static gint64 fetch(char *const *seat)
{
    gint64 start = g_get_monotonic_time();
    FILE *answer = open_page(seat, "index.html");

    for (char bytes[8192]; fread(bytes, 1, sizeof bytes, answer) == sizeof bytes;)
        continue;
    fclose(answer);
    return g_get_monotonic_time() - start;
}

static int compare(const void *a, const void *b)
{
    return (*(const gint64 *)a > *(const gint64 *)b) - (*(const gint64 *)a < *(const gint64 *)b);
}

static void time_pages(char **seats, size_t count)
{
    g_autofree gint64 *times = g_new(gint64, count * RUNS);

    for (int run = 0; run < RUNS; run++)
        for (size_t i = 0; i < count; i++)
            times[i * RUNS + run] = fetch(seats + 2 * i);
    for (size_t i = 0; i < count; i++) {
        qsort(times + i * RUNS, RUNS, sizeof *times, compare);
        printf("%" G_GINT64_FORMAT "\n", times[i * RUNS + RUNS / 2]);
    }
}

static void *keep_open(void *seat)
{
    FILE *events = open_page(seat, "events");

    for (char line[200]; fgets(line, sizeof line, events);)
        if (g_str_equal(line, "event: change\n"))
            dprintf(STDOUT_FILENO, "%" G_GINT64_FORMAT "\n", fetch(seat));
    errx(1, "a page's events have ended");
}

int main(int count, char **words)
{
    size_t seats = count > 3 ? (size_t)(count - 3) / 2 : 0;

    if (seats == 0)
        errx(2, "usage: browser time|watch PORT PATH COOKIE...");
    port = (uint16_t)g_ascii_strtoull(words[2], NULL, 10);
    if (g_str_equal(words[1], "time")) {
        time_pages(words + 3, seats);
        return 0;
    }
    for (size_t i = 0; i < seats * PAGES_FOR_SEAT; i++)
        g_thread_new(NULL, keep_open, words + 3 + 2 * (i % seats));
    return pause();
}
