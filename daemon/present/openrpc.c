#include "daemon/present/openrpc.h"

static json_t *file_schema(void)
{
    return json_pack("{ss s{s{ss} s{ss} s{ss}}}", "type", "object", "properties", "name", "type",
                     "string", "text", "type", "string", "upload", "type", "integer");
}

/* The JSON Schema of one value of a parameter. A number may be text as a person writes it. */
static json_t *value_schema(const json_t *param)
{
    if (json_member_is(param, "type", "number") || json_member_is(param, "type", "dice"))
        return json_pack("{s[ss]}", "type", "integer", "string");
    if (json_member_is(param, "type", "decimal"))
        return json_pack("{s[ss]}", "type", "number", "string");
    if (json_member_is(param, "type", "flag"))
        return json_pack("{ss}", "type", "boolean");
    if (json_member_is(param, "type", "pairs"))
        return json_pack("{ss}", "type", "object");
    if (json_member_is(param, "type", "requests"))
        return json_pack("{ss s{ss}}", "type", "array", "items", "type", "object");
    if (json_member_is(param, "type", "file"))
        return file_schema();
    if (json_member_is(param, "type", "rules"))
        return json_pack("{s[{ss} o]}", "oneOf", "type", "string", file_schema());
    return json_pack("{ss}", "type", "string");
}

static json_t *param_schema(const json_t *param)
{
    /* All the pairs go in one object, however many there are. */
    if (!json_get_flag(param, "many") || json_member_is(param, "type", "pairs"))
        return value_schema(param);
    /* One value stands for a list of one, as in requests from before a parameter took several. */
    return json_pack("{s[{ss so} o]}", "oneOf", "type", "array", "items", value_schema(param),
                     value_schema(param));
}

/* Adds a parameter under its name, and takes `schema` over. The first of a name stays: several
 * rule sets may each add the same one to a command. */
static void add_param(json_t *params, const char *name, const char *help, bool required,
                      json_t *schema)
{
    g_autoptr(json_t) param = json_pack("{ss ss sb so}", "name", name, "summary", help, "required",
                                        required, "schema", schema);

    if (!json_object_get(params, name))
        json_object_set(params, name, param);
}

/* OpenRPC wants the required parameters before the others. */
static json_t *required_first(json_t *params)
{
    json_t *list = json_array();
    g_autoptr(json_t) optional = json_array();
    const char *name;
    json_t *param;

    json_object_foreach (params, name, param)
        json_array_append(json_get_flag(param, "required") ? list : optional, param);
    json_array_extend(list, optional);
    return list;
}

static json_t *method_params(const json_t *command)
{
    bool needs_campaign =
        json_member_is(command, "scope", "campaign") || json_member_is(command, "scope", "each");
    g_autoptr(json_t) params = json_object();
    size_t i;
    json_t *param;

    json_array_foreach (json_object_get(command, "params"), i, param) {
        /* A path is never sent. What one rule set adds is not required, as the others lack it. */
        if (!json_member_is(param, "type", "path"))
            add_param(params, json_member_text(param, "name"), json_member_text(param, "help"),
                      json_get_flag(param, "required") && !json_get_text(param, "rule_set"),
                      param_schema(param));
    }
    if (!json_member_is(command, "scope", "daemon"))
        add_param(params, "campaign", "the campaign's name", needs_campaign,
                  json_pack("{ss}", "type", "string"));
    add_param(params, "options", "the options that every method takes, such as dry_run", false,
              json_pack("{ss}", "type", "object"));
    return required_first(params);
}

json_t *openrpc_document(const json_t *commands)
{
    json_t *document = json_pack("{ss s{ss ss}}", "openrpc", "1.3.2", "info", "title", "campaignd",
                                 "version", PACKAGE_VERSION);
    json_t *methods = json_put_array(document, "methods");
    size_t i;
    json_t *command;

    json_array_foreach (commands, i, command) {
        if (json_member_is(command, "scope", "client"))
            continue;
        json_array_append_new(methods,
                              json_pack("{ss ss s[{ss}] ss so s{ss s{ss}}}", "name",
                                        json_member_text(command, "method"), "summary",
                                        json_member_text(command, "summary"), "tags", "name",
                                        json_member_text(command, "topic"), "paramStructure",
                                        "by-name", "params", method_params(command), "result",
                                        "name", "result", "schema", "type", "object"));
    }
    return document;
}
