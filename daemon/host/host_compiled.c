/*
 * What a rule set makes of a campaign's rules once, to use in every call: the result of its
 * `compile` hook, and parsed formulas. Both are attached to the rulebook. Every change of rules
 * replaces the rulebook, between hooks, so nothing here can be out of date or be freed while in
 * use.
 */
#include "daemon/engine/dice.h"
#include "daemon/engine/frame.h"
#include "daemon/host/host.h"

typedef struct {
    const void *result;
    bool failed;
    Document *file;    /* or NULL */
    GPtrArray *memory; /* all that the host returned to the hook */
} Compiled;

typedef struct {
    CampaignFormula offered; /* first, so that the rule set's pointer leads back here */
    Formula *formula;        /* NULL if the text is none */
} Parsed;

static void compiled_free(void *data)
{
    Compiled *compiled = data;

    g_clear_pointer(&compiled->file, document_free);
    g_ptr_array_unref(compiled->memory);
    g_free(compiled);
}

static Document *stored_rule_file(Call *call, const Layer *layer)
{
    if (layer)
        return layer->file ? document_from_json(layer->title, layer->file) : NULL;
    const char *text = value_text(call, RULES, KEY_RULE_FILE);
    g_autoptr(json_t) json = text ? json_loads(text, 0, NULL) : NULL;

    if (text && !json)
        call_fail(call, ERROR_DAMAGED, "the campaign's rule file cannot be read");
    return json ? document_from_json("its rule file", json) : NULL;
}

/* The hook has a call of its own, which reads the present whatever `outer` is looking at. */
static Compiled *compile(Call *outer)
{
    g_autoptr(Call) call = call_new(outer->campaign);
    Compiled *compiled = g_new0(Compiled, 1);
    g_autoptr(GError) mistakes = NULL;

    call->frame.document = compiled->file = stored_rule_file(call, outer->frame.layer);

    Frame frame = hook_enter(call, outer->frame.layer, MAY_TRANSLATE, true);

    compiled->result =
        call_plugin(call)->compile(call, compiled->file ? document_root(compiled->file) : NULL);
    compiled->memory = call->kept;
    call->kept = g_ptr_array_new_with_free_func(g_free);
    hook_leave(call, frame);
    /* The file had no mistake when it was stored. */
    if (compiled->file && !document_check(compiled->file, &mistakes))
        call_fail(call, ERROR_DAMAGED, "the campaign's file is damaged: %s", mistakes->message);
    compiled->failed = call_failed(call);
    if (compiled->failed)
        call_take_error(outer, g_error_copy(call->error), NULL);
    return compiled;
}

/* The result of a hook that failed serves until the end of the call that it failed, and no longer.
 */
static const void *compiled_rules(Call *call)
{
    if (!call_plugin(call)->compile)
        call_misused(call, "called compiled() with no compile hook");
    if (!call_plugin(call)->compile || !host_reads(call, "compiled"))
        return NULL;
    Layer *layer = call->frame.layer;
    GData **attached = layer ? &layer->attached : &call->campaign->rulebook->attached;
    Compiled *compiled = g_datalist_get_data(attached, "compiled");

    if (!compiled || (compiled->failed && !call_failed(call))) {
        compiled = compile(call);
        g_datalist_set_data_full(attached, "compiled", compiled, compiled_free);
    }
    return compiled->result;
}

static void *allocate(Call *call, size_t count, size_t size)
{
    return call_keep(call, g_malloc0_n(MAX(count, 1), MAX(size, 1)));
}

static Parsed *parsed_new(const char *text)
{
    g_autoptr(GError) error = NULL;
    Parsed *parsed = g_new0(Parsed, 1);
    Formula *formula = formula_parse(text, &error);
    guint count = formula ? formula_names(formula)->len : 0;
    const char **names = g_new0(const char *, count + 1);
    const char **text_names = g_new0(const char *, count + 1);

    for (guint i = 0, texts = 0; i < count; i++) {
        names[i] = formula_names(formula)->pdata[i];
        if (formula_takes_as_text(formula, names[i]))
            text_names[texts++] = names[i];
    }
    parsed->formula = formula;
    parsed->offered = (CampaignFormula){.size = sizeof(CampaignFormula),
                                        .text = g_strdup(text),
                                        .fault = g_strdup(formula ? "" : error->message),
                                        .names = names,
                                        .rolls = formula && formula_rolls(formula),
                                        .text_names = text_names};
    return parsed;
}

static void parsed_free(void *data)
{
    Parsed *parsed = data;

    formula_free(parsed->formula);
    g_free((void *)parsed->offered.text);
    g_free((void *)parsed->offered.fault);
    g_free((void *)parsed->offered.names);
    g_free((void *)parsed->offered.text_names);
    g_free(parsed);
}

/* The formulas that have been parsed for the call's rulebook, by their text. */
static GHashTable *parsed_formulas(Call *call)
{
    GData **attached = &call->campaign->rulebook->attached;
    GHashTable *formulas = g_datalist_get_data(attached, "formulas");

    if (!formulas) {
        formulas = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, parsed_free);
        g_datalist_set_data_full(attached, "formulas", formulas,
                                 (GDestroyNotify)g_hash_table_unref);
    }
    return formulas;
}

static const CampaignFormula *parse(Call *call, const char *text)
{
    GHashTable *formulas = parsed_formulas(call);

    if (!host_text(call, "parse", text))
        text = "";
    Parsed *parsed = g_hash_table_lookup(formulas, text);

    if (!parsed) {
        parsed = parsed_new(text);
        g_hash_table_insert(formulas, (void *)parsed->offered.text, parsed);
    }
    return &parsed->offered;
}

static int64_t work_out(Call *call, const CampaignFormula *formula, Id record, const char *purpose,
                        CampaignMeaning *meaning, const void *data)
{
    const Parsed *parsed = (const Parsed *)formula;

    if (!formula)
        return call_misused(call, "gave work_out() NULL");
    if ((purpose && !host_text(call, "work_out", purpose)) ||
        (record && !host_record(call, "work_out", record, NULL)))
        return 0;
    if (!parsed->formula)
        return call_fail(call, ERROR_VALUE, "%s: %s", formula->text, formula->fault);
    return dice_work_out((Evaluation){call, record, purpose ? purpose : "", meaning, data},
                         parsed->formula, formula->text, NULL);
}

void host_offer_compiled(CampaignHost *host)
{
    host->compiled = compiled_rules;
    host->allocate = allocate;
    host->parse = parse;
    host->work_out = work_out;
}
