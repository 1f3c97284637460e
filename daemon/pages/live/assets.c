#include "daemon/pages/live/assets.h"

#include "daemon/pages/live/screen.h"

extern const char *const chronicle_style[];

/* In the order of LIVE_FILES, in Makefile.inc. */
extern const char *const live_files[];
enum { SCRIPT_FILE, ICON_FILE, FIRST_STYLE_FILE };

static void write_style(Call *call G_GNUC_UNUSED, GString *out)
{
    g_string_append(out, chronicle_style[0]);
    for (const char *const *file = live_files + FIRST_STYLE_FILE; *file; file++)
        g_string_append(out, *file);
}

static void write_script(Call *call G_GNUC_UNUSED, GString *out)
{
    g_string_append(out, live_files[SCRIPT_FILE]);
}

static void write_icon(Call *call G_GNUC_UNUSED, GString *out)
{
    g_string_append(out, live_files[ICON_FILE]);
}

/* With it, a phone can keep the site on its home screen, under the campaign's name. */
static void write_manifest(Call *call, GString *out)
{
    g_autoptr(json_t) manifest =
        json_pack("{ss ss ss ss ss s[{ss ss ss}]}", "name", call->campaign->name, "start_url",
                  HOME_PAGE, "display", "standalone", "background_color", "#1a1816", "theme_color",
                  "#1a1816", "icons", "src", ICON_ASSET, "sizes", "any", "type", "image/svg+xml");
    g_autofree char *text = json_dumps(manifest, 0);

    g_string_append(out, text);
}

static const struct {
    const char *path;
    const char *type;
    void (*write)(Call *call, GString *out);
} assets[] = {
    {STYLE_ASSET, "text/css; charset=utf-8", write_style},
    {SCRIPT_ASSET, "text/javascript; charset=utf-8", write_script},
    {ICON_ASSET, "image/svg+xml", write_icon},
    {MANIFEST_ASSET, "application/manifest+json", write_manifest},
};

const char *asset_write(Call *call, const char *path, GString *out)
{
    for (size_t i = 0; i < G_N_ELEMENTS(assets); i++) {
        if (!g_str_equal(path, assets[i].path))
            continue;
        assets[i].write(call, out);
        return assets[i].type;
    }
    return NULL;
}
