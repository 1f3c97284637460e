#include "cli/transport/paging.h"

static void join_lists(json_t *list, json_t *more)
{
    json_t *last = json_array_get(list, json_array_size(list) - 1);
    size_t i;
    json_t *item;

    json_array_foreach (more, i, item) {
        if (i == 0 && last && json_get_flag(item, "continued"))
            json_array_extend(json_object_get(last, "events"), json_object_get(item, "events"));
        else
            json_array_append(list, item);
    }
}

void paging_join(json_t *whole, json_t *page)
{
    const char *key;
    json_t *value;

    json_object_foreach (page, key, value) {
        json_t *earlier = json_object_get(whole, key);

        if (json_is_array(earlier) && json_is_array(value))
            join_lists(earlier, value);
        else
            json_object_set(whole, key, value);
    }
}
