#include "daemon/engine/dice.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/base/formula/dice.h"
#include "daemon/base/random.h"
#include "daemon/engine/display.h"
#include "daemon/engine/input.h"

static const char *die_name(Call *call, int64_t count, int sides)
{
    if (sides == DIE_FATE)
        return call_format(call, "%ddF", (int)count);
    return call_format(call, "%dd%d", (int)count, sides);
}

static const char *shown_purpose(Call *call, const char *purpose)
{
    return *purpose &&
                   (!call->viewer.is_player ||
                    viewer_sees_all(call, records_named_in(call, purpose))) &&
                   !call_must_keep_quiet(call)
               ? purpose
               : "a roll";
}

static void need_more(Call *call, int64_t count, int sides, const char *purpose)
{
    guint given = call->table_dice.faces->len;
    int64_t missing = count - (given - call->table_dice.used);

    if (call_failed(call))
        return;
    purpose = shown_purpose(call, purpose);
    call_fail(call, ERROR_DICE, "too few dice: after the %u given, %s %s needed for %s", given,
              die_name(call, missing, sides), missing < count ? "more is" : "is", purpose);
    call->error_data =
        json_pack("{sI si ss}", "count", (json_int_t)missing, "sides", sides, "purpose", purpose);
}

static uint32_t draw(Call *call, uint32_t bound)
{
    Imagining *imagining = call->imagining;

    if (!imagining)
        return random_below(bound);
    Throw throw = {bound, random_below_from(&imagining->dice, bound)};

    imagining->rolled = true;
    if (imagining->throws)
        g_array_append_val(imagining->throws, throw);
    return throw.face;
}

static int next_face(Call *call, int sides, const char *purpose)
{
    int lowest = sides == DIE_FATE ? -1 : 1;
    int highest = sides == DIE_FATE ? 1 : sides;

    if (call_failed(call))
        return 1;
    if (!call->table_dice.faces)
        return lowest + (int)draw(call, (uint32_t)(highest - lowest + 1));
    int64_t face = g_array_index(call->table_dice.faces, int64_t, call->table_dice.used++);

    if (face >= lowest && face <= highest)
        return (int)face;
    call_fail(call, ERROR_DICE, "die %u is %s for %s, which cannot show %s; give %d to %d",
              call->table_dice.used, die_name(call, 1, sides), shown_purpose(call, purpose),
              text_number(face).text, lowest, highest);
    return 1;
}

/* The list to add faces to. Like dice in a row, for one purpose, are kept as one roll. */
static json_t *faces_of_roll(Call *call, int sides, const char *purpose)
{
    json_t **dice =
        call->frame.may == MAY_WRITE ? &call->transaction.event->dice : &call->output->shown_dice;

    if (!*dice)
        *dice = json_array();
    json_t *roll = json_array_get(*dice, json_array_size(*dice) - 1);

    if (!roll || json_get_number(roll, "sides") != sides ||
        g_strcmp0(json_get_text(roll, "purpose"), purpose) != 0) {
        roll = json_pack("{ss si s[] sb}", "purpose", purpose, "sides", sides, "faces", "table",
                         call->table_dice.faces != NULL);
        json_array_append_new(*dice, roll);
    }
    if (call->frame.may == MAY_WRITE)
        mention_names_in(call, purpose);
    return json_object_get(roll, "faces");
}

int64_t dice_throw(Call *call, int64_t count, int sides, const char *purpose, int *faces)
{
    int64_t sum = 0;

    if (count <= 0)
        return 0;
    if (count > LIMIT_DICE)
        call_fail(call, ERROR_LIMIT, "%s dice for %s is past the limit of 1,000 in one roll",
                  text_number(count).text, shown_purpose(call, purpose));
    else if (call->table_dice.faces && call->table_dice.faces->len - call->table_dice.used < count)
        need_more(call, count, sides, purpose);
    if (call_failed(call) && !faces)
        return count;

    /* A forecast's dice are shown to nobody. */
    json_t *rolled =
        call_failed(call) || call->imagining ? NULL : faces_of_roll(call, sides, purpose);

    for (int64_t i = 0; i < count; i++) {
        int face = next_face(call, sides, purpose);

        if (rolled)
            json_array_append_new(rolled, json_integer(face));
        if (faces)
            faces[i] = face;
        sum += face;
    }
    return sum;
}

static bool unless_failed(Call *call, GError **error)
{
    return !call_failed(call) || fail(error, ERROR_REFUSED, "the call has failed");
}

static bool formula_roll(void *data, int count, int sides, int *faces, GError **error)
{
    const Evaluation *evaluation = data;
    Call *call = evaluation->call;

    if (call->frame.may != MAY_READ && call->frame.may != MAY_WRITE)
        return fail(error, ERROR_VALUE, "no dice can be rolled here");
    dice_throw(call, count, sides, evaluation->purpose, faces);
    return unless_failed(call, error);
}

static const char *key_of_name(const Evaluation *evaluation, const char *name)
{
    Call *call = evaluation->call;
    const char *key = key_stored(call, record_declaration(call, evaluation->record), name);

    if (!key && kind_of(call, evaluation->record)->takes_any_key)
        return call_format(call, FREE_KEY_PREFIX "%s", name);
    return key ? key : name;
}

static bool formula_value(void *data, const char *name, int64_t *value, GError **error)
{
    const Evaluation *evaluation = data;

    if (evaluation->meaning && evaluation->meaning(evaluation->meaning_data, name, value))
        return true;
    Call *call = evaluation->call;
    const char *key = key_of_name(evaluation, name);
    const Field *field = value_field(call, evaluation->record, key);

    if (!field || field_holds_text(field))
        return fail(error, ERROR_VALUE, "'%s' is not a number on the sheet", name);
    field_note_use(call, field);
    *value = value_number(call, evaluation->record, key);
    return true;
}

static bool formula_compare(void *data, const char *name, Relation relation, const char *text,
                            bool *holds, GError **error)
{
    const Evaluation *evaluation = data;
    Call *call = evaluation->call;
    const char *key = key_of_name(evaluation, name);
    const Field *field = value_field(call, evaluation->record, key);

    if (!field || !field_holds_text(field))
        return fail(error, ERROR_VALUE, "'%s' is not a text on the sheet", name);
    field_note_use(call, field);

    const char *held = value_text(call, evaluation->record, key);

    *holds = relation_holds(relation, formula_text_order(held ? held : "", text), 0);
    return true;
}

/* Inputs whose names are the record's values. The caller gives them their dice. */
static FormulaInputs inputs_of(Evaluation *evaluation)
{
    return (FormulaInputs){.value = formula_value, .compare = formula_compare, .data = evaluation};
}

static int64_t refuse_formula(Call *call, const char *text, Id record, GError *error)
{
    call_take_error(call, error, record ? call_keep(call, text_excerpt(text, 60)) : NULL);
    return 0;
}

int64_t dice_work_out(Evaluation evaluation, const Formula *formula, const char *text,
                      GString *working)
{
    bool has_names = evaluation.record || evaluation.meaning;
    FormulaInputs inputs =
        has_names ? inputs_of(&evaluation) : (FormulaInputs){.data = &evaluation};
    GError *error = NULL;
    int64_t total = 0;

    inputs.roll = formula_roll;
    if (formula_evaluate(formula, &inputs, &total, working, &error))
        return total;
    return refuse_formula(evaluation.call, text, evaluation.record, error);
}

int64_t dice_evaluate(Call *call, const char *formula, Id record, const char *purpose,
                      GString *working)
{
    Evaluation evaluation = {.call = call, .record = record, .purpose = purpose};
    GError *error = NULL;
    g_autoptr(Formula) parsed = formula_parse(formula, &error);

    if (!parsed)
        return refuse_formula(call, formula, record, error);
    return dice_work_out(evaluation, parsed, formula, working);
}

bool dice_try(Evaluation evaluation, const char *formula, int64_t *total, GError **error)
{
    g_autoptr(Formula) parsed = formula_parse(formula, error);
    FormulaInputs inputs = inputs_of(&evaluation);

    inputs.roll = formula_roll;
    return parsed && formula_evaluate(parsed, &inputs, total, NULL, error);
}

static bool lowest_faces(void *data G_GNUC_UNUSED, int count, int sides, int *faces,
                         GError **error G_GNUC_UNUSED)
{
    for (int i = 0; i < count; i++)
        faces[i] = sides == DIE_FATE ? -1 : 1;
    return true;
}

static bool highest_faces(void *data G_GNUC_UNUSED, int count, int sides, int *faces,
                          GError **error G_GNUC_UNUSED)
{
    for (int i = 0; i < count; i++)
        faces[i] = sides == DIE_FATE ? 1 : sides;
    return true;
}

bool dice_extremes(Evaluation evaluation, const Formula *formula, int64_t *least, int64_t *most)
{
    FormulaInputs low = inputs_of(&evaluation);
    FormulaInputs high = inputs_of(&evaluation);
    int64_t one;
    int64_t other;

    low.roll = lowest_faces;
    high.roll = highest_faces;
    if (!formula_evaluate(formula, &low, &one, NULL, NULL) ||
        !formula_evaluate(formula, &high, &other, NULL, NULL))
        return false;
    *least = MIN(one, other);
    *most = MAX(one, other);
    return true;
}

static bool name_fits(Evaluation evaluation, const Formula *formula, const char *name)
{
    int64_t number;
    bool holds;

    if (formula_takes_as_text(formula, name))
        return formula_compare(&evaluation, name, EQUAL, "", &holds, NULL);
    return formula_value(&evaluation, name, &number, NULL);
}

const char *dice_unknown_name(Call *call, const Formula *formula, Id record)
{
    const GPtrArray *names = formula_names(formula);

    for (guint i = 0; i < names->len; i++)
        if (!record ||
            !name_fits((Evaluation){.call = call, .record = record}, formula, names->pdata[i]))
            return call_format(call, "%s", (const char *)names->pdata[i]);
    return NULL;
}

void dice_finish(Call *call)
{
    if (!call->table_dice.faces || call->table_dice.used == call->table_dice.faces->len)
        return;
    if (call->table_dice.used == 0)
        call_fail(call, ERROR_DICE, "too many dice: this rolls none; leave out --dice");
    else
        call_fail(call, ERROR_DICE, "too many dice: %u were given, and this rolls %u",
                  call->table_dice.faces->len, call->table_dice.used);
}
