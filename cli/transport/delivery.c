#include "cli/transport/delivery.h"

#include "cli/parse/command.h"
#include "cli/render/csv.h"
#include "cli/render/view.h"
#include "cli/transport/outfile.h"
#include "cli/transport/paging.h"
#include "cli/transport/site.h"
#include "common/error.h"
#include "common/text.h"

struct Delivery {
    const Invocation *invocation;
    json_t *result;
    GString *text;        /* the pages' `text`, joined for --json */
    bool printed_text;    /* in place of a view, so a `warning` has had no place */
    const char *path;     /* of the file or the folder, if there is one */
    Outfile *file;        /* may be NULL */
    Printer file_printer; /* prints nothing in a dry run */
    Site *site;           /* may be NULL */
};

static const char *path_argument(const Invocation *invocation, const char *name)
{
    bool is_path = json_member_is(command_param(invocation->command, name), "type", "path");

    return is_path ? json_get_text(invocation->params, name) : NULL;
}

Delivery *delivery_new(const Invocation *invocation, GError **error)
{
    g_autoptr(Delivery) delivery = g_new0(Delivery, 1);
    const char *output = path_argument(invocation, "output");
    const char *directory = path_argument(invocation, "directory");
    bool dry_run = invocation->line->option[OPTION_DRY_RUN] != NULL;

    delivery->invocation = invocation;
    delivery->result = json_object();
    if (directory) {
        delivery->path = directory;
        delivery->site = site_open(directory, dry_run, error);
        if (!delivery->site)
            return NULL;
    } else if (output && !g_str_equal(output, "-")) {
        if (!invocation->line->option[OPTION_FORCE] && !outfile_check_vacant(output, error))
            return NULL;
        delivery->path = output;
        delivery->file = outfile_open(dry_run ? "/dev/null" : output, error);
        if (!delivery->file)
            return NULL;
        delivery->file_printer.file = delivery->file->stream;
    }
    return g_steal_pointer(&delivery);
}

void delivery_free(Delivery *delivery)
{
    json_decref(delivery->result);
    if (delivery->text)
        g_string_free(delivery->text, true);
    g_clear_pointer(&delivery->file, outfile_free);
    printer_clear(&delivery->file_printer);
    g_clear_pointer(&delivery->site, site_free);
    g_free(delivery);
}

bool delivery_refuse_csv(const Invocation *invocation, GError **error)
{
    return fail(error, ERROR_USAGE, "%s gives no list to print as CSV; --json works everywhere",
                json_member_text(invocation->command, "name"));
}

static bool add_files(Delivery *delivery, const json_t *files, GError **error)
{
    size_t i;
    json_t *file;

    json_array_foreach (files, i, file) {
        if (!site_append(delivery->site, json_member_text(file, "path"),
                         json_member_text(file, "text"), error))
            return false;
    }
    return true;
}

static bool print_page(Delivery *delivery, const json_t *page, GError **error)
{
    const Invocation *invocation = delivery->invocation;
    Printer *printer = delivery->file ? &delivery->file_printer : invocation->printer;
    const json_t *view = json_object_get(page, "view");
    const char *text = json_get_text(page, "text");
    bool first = json_object_size(delivery->result) == 0;

    if (invocation->line->option[OPTION_CSV]) {
        if (!csv_print(printer, view, first && !invocation->following) && first)
            return delivery_refuse_csv(invocation, error);
    } else if (text && (delivery->file || json_array_size(view) == 0)) {
        printer_bytes(printer, text);
        delivery->printed_text = true;
    } else {
        view_print(printer, view);
    }
    return printer_flush(printer, error);
}

static void join_page(Delivery *delivery, json_t *page)
{
    const char *text = json_get_text(page, "text");

    if (text && !delivery->text)
        delivery->text = g_string_new(NULL);
    if (text)
        g_string_append(delivery->text, text);
    paging_join(delivery->result, page);
}

bool delivery_add(Delivery *delivery, json_t *page, GError **error)
{
    const Invocation *invocation = delivery->invocation;
    bool as_json = invocation->line->option[OPTION_JSON] != NULL;

    if (delivery->site && invocation->line->option[OPTION_CSV])
        return delivery_refuse_csv(invocation, error);
    if (delivery->site)
        return add_files(delivery, json_object_get(page, "files"), error);
    if (as_json && !(delivery->file && json_get_text(page, "text"))) {
        join_page(delivery, page);
        return true;
    }
    if (!print_page(delivery, page, error))
        return false;
    json_object_update(delivery->result, page);
    json_object_del(delivery->result, "text");
    return true;
}

/* Tells what was written, in a line or in the JSON result. */
static void announce(Delivery *delivery, const char *key, const char *what)
{
    const Invocation *invocation = delivery->invocation;
    g_autofree char *path = g_utf8_make_valid(delivery->path, -1);
    g_autofree char *line = g_strdup_printf(
        "%s %s%s", invocation->line->option[OPTION_DRY_RUN] ? "Would write" : "Wrote", what, path);

    json_put_text(delivery->result, key, path);
    if (!invocation->line->option[OPTION_JSON])
        printer_unwrapped(invocation->printer, STYLE_PLAIN, 0, line);
}

static bool finish_site(Delivery *delivery, GError **error)
{
    json_t *paths = site_paths(delivery->site);
    size_t count = json_array_size(paths);
    g_autofree char *what =
        g_strdup_printf("%s file%s to ", text_number((int64_t)count).text, count == 1 ? "" : "s");

    json_object_set_new(delivery->result, "files", paths);
    if (!site_commit(delivery->site, error))
        return false;
    announce(delivery, "directory", what);
    return true;
}

static bool finish_file(Delivery *delivery, GError **error)
{
    const Invocation *invocation = delivery->invocation;

    /* A result without `text` has written nothing yet: under --json, the file holds the JSON. */
    if (invocation->line->option[OPTION_JSON] && ftell(delivery->file->stream) == 0)
        printer_json(&delivery->file_printer, delivery->result, false);
    if (!outfile_commit(delivery->file, error))
        return false;
    /* A device or a pipe may be our own output, where a line more would spoil the content. */
    if (delivery->file->path || invocation->line->option[OPTION_DRY_RUN])
        announce(delivery, "output", "");
    return true;
}

json_t *delivery_finish(Delivery *delivery, GError **error)
{
    if (delivery->printed_text && json_get_text(delivery->result, "warning"))
        complain("%s", json_get_text(delivery->result, "warning"));
    json_object_del(delivery->result, "cursor");
    if (delivery->text)
        json_put_text(delivery->result, "text", delivery->text->str);
    if ((delivery->site && !finish_site(delivery, error)) ||
        (delivery->file && !finish_file(delivery, error)))
        return NULL;
    return json_incref(delivery->result);
}
