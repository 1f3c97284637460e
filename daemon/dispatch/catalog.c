#include "daemon/dispatch/catalog.h"

static GPtrArray *families;

static void add(CatalogRow row)
{
    if (row.kind)
        kind_register(row.kind);
    if (row.commands)
        g_ptr_array_add(families, (void *)row.commands);
}

void catalog_load(void)
{
    if (families)
        return;
    families = g_ptr_array_new();
    for (const CatalogRow *row = core_catalog; row->kind || row->commands; row++)
        add(*row);
}

void catalog_add(CatalogRow row)
{
    catalog_load();
    add(row);
}

const GPtrArray *catalog_families(void)
{
    catalog_load();
    return families;
}
