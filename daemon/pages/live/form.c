#include "daemon/pages/live/form.h"

#include "daemon/engine/names.h"
#include "daemon/pages/live/outcome.h"

const char *form_id(Screen *screen, const char *what, Id record)
{
    return call_format(screen->call, "%s-%" G_GINT64_FORMAT, what, record);
}

const char *form_name(Screen *screen, Id record)
{
    const char *sigil = kind_of(screen->call, record)->sigil;

    return call_format(screen->call, "%s%s", sigil ? sigil : "", record_name(screen->call, record));
}

const Choice *form_choices(Screen *screen, const Id *records, bool chosen)
{
    Choice *choices = call_keep(screen->call, g_new0(Choice, ids_count(records) + 1));

    for (size_t i = 0; records[i]; i++)
        choices[i] =
            (Choice){form_name(screen, records[i]), name_marked(screen->call, records[i]), chosen};
    return choices;
}

const Choice *form_keep_choices(Call *call, GArray *choices)
{
    return call_keep(call, g_array_free(choices, choices->len == 0));
}

Form form_begin(Screen *screen, FormSpec spec)
{
    Form form = {screen, spec, .typed = outcome_typed(screen, spec.id)};

    if (spec.keeps && json_member_is(screen->outcome, "form", spec.id))
        form.typed = json_object_get(screen->outcome, "fields");
    if (spec.fold)
        markup(screen->out,
               "<details class=\"fold\" id=\"%s-fold\"%s><summary>%s <small>%s</small></summary>\n",
               spec.id, form.typed || spec.unfolded ? " open" : "", spec.fold,
               spec.fold_note ? spec.fold_note : "");
    post_open(screen,
              (Post){spec.id, NULL, spec.method, spec.style, spec.uploads, form.typed != NULL});
    return form;
}

void form_hidden(Form *form, const char *name, const char *value)
{
    post_hidden(form->screen, name, value);
}

/* ---- Fields ---- */

/* An Input as it is being written. */
typedef struct {
    Form *form;
    GString *out;
    Input input;
    const char *id;
    bool faulty;
} Control;

/* Whether the refusal names the parameter that a field gives, or the key that it has among pairs.
 */
static bool is_at_fault(const Form *form, Input input)
{
    const json_t *data = json_object_get(outcome_error(form->screen, form->spec.id), "data");
    const char *param = json_get_text(data, "param");
    const char *key = json_get_text(data, "key");
    size_t length = strcspn(input.name, ".[:");

    if (form->fault_shown)
        return false;
    if (input.name[length] == '.' || input.name[length] == ':')
        return key && g_str_equal(key, input.key ? input.key : input.name + length + 1);
    if (key)
        return input.name[length] == '[';
    return param && strlen(param) == length && strncmp(param, input.name, length) == 0;
}

static const char *shown_value(const Control *control)
{
    const json_t *sent = json_object_get(control->form->typed, control->input.name);
    const char *value = control->form->typed
                            ? json_string_value(json_array_get(sent, control->input.nth))
                            : control->input.value;

    return value ? value : "";
}

static bool is_chosen(const Control *control, const Choice *choice)
{
    const json_t *sent = json_object_get(control->form->typed, control->input.name);

    if (!control->form->typed)
        return choice->chosen || g_strcmp0(choice->value, control->input.value) == 0;
    if (control->input.type == INPUT_SELECT)
        return g_str_equal(shown_value(control), choice->value);
    for (size_t i = 0; i < json_array_size(sent); i++)
        if (g_strcmp0(json_string_value(json_array_get(sent, i)), choice->value) == 0)
            return true;
    return false;
}

/* What ties a control to its hint and to its refusal, for a screen reader. */
static void write_description(const Control *control)
{
    if (control->faulty)
        markup(control->out, " aria-invalid=\"true\" aria-describedby=\"%s-fault\"", control->id);
    else if (control->input.hint)
        markup(control->out, " aria-describedby=\"%s-hint\"", control->id);
}

/* Writes the label, and the control's tag up to its end. */
static void open_control(const Control *control, const char *element)
{
    const Input *input = &control->input;

    markup(control->out, "<label for=\"%s\" class=\"%s\">%s</label>\n<%s id=\"%s\" name=\"%s\"%s",
           control->id, input->unlabelled ? "sr" : "label", input->label, element, control->id,
           input->name, input->required ? " required" : "");
    if (input->placeholder && input->type != INPUT_SELECT)
        markup(control->out, " placeholder=\"%s\"", input->placeholder);
    write_description(control);
}

static void write_options(const Control *control, bool selecting)
{
    for (const Choice *choice = control->input.choices; choice && choice->value; choice++)
        markup(control->out, "<option value=\"%s\"%s>%s</option>\n", choice->value,
               selecting && is_chosen(control, choice) ? " selected" : "",
               choice->label ? choice->label : choice->value);
}

static void write_line(const Control *control)
{
    open_control(control, "input");
    markup(control->out, " value=\"%s\" autocomplete=\"off\"", shown_value(control));
    if (control->input.type == INPUT_NUMBER)
        markup(control->out, " inputmode=\"numeric\"");
    if (!control->input.choices) {
        markup(control->out, ">\n");
        return;
    }
    if (control->input.nth > 0) {
        markup(control->out, " list=\"%s-list\">\n", control->form->suggesting);
        return;
    }
    control->form->suggesting = control->id;
    markup(control->out, " list=\"%s-list\">\n<datalist id=\"%s-list\">\n", control->id,
           control->id);
    write_options(control, false);
    markup(control->out, "</datalist>\n");
}

/* A browser drops the line break that follows the tag, and so keeps any that the text begins with.
 */
static void write_prose(const Control *control)
{
    open_control(control, "textarea");
    markup(control->out, " rows=\"4\">\n%s</textarea>\n", shown_value(control));
}

static void write_select(const Control *control)
{
    open_control(control, "select");
    markup(control->out, ">\n");
    if (!control->input.required || control->input.placeholder)
        markup(control->out, "<option value=\"\">%s</option>\n",
               control->input.placeholder ? control->input.placeholder : "—");
    write_options(control, true);
    markup(control->out, "</select>\n");
}

/* With a Choice, it sends that value in place of "yes", and begins checked if that is chosen. */
static void write_flag(const Control *control)
{
    const Choice *own = control->input.choices;
    bool checked = own ? is_chosen(control, own) : *shown_value(control);

    markup(control->out,
           "<label class=\"flag\"><input type=\"checkbox\" id=\"%s\" name=\"%s\" value=\"%s\"%s",
           control->id, control->input.name, own ? own->value : "yes", checked ? " checked" : "");
    write_description(control);
    markup(control->out, "> %s</label>\n", control->input.label);
}

static void write_chips(const Control *control)
{
    const Input *input = &control->input;

    markup(control->out, "<fieldset id=\"%s\"", control->id);
    write_description(control);
    markup(control->out, "><legend class=\"%s\">%s</legend>\n", input->unlabelled ? "sr" : "label",
           input->label);
    for (const Choice *choice = input->choices; choice && choice->value; choice++)
        markup(control->out,
               "<label class=\"chip\"><input type=\"%s\" name=\"%s\" value=\"%s\"%s> %s</label>\n",
               input->type == INPUT_ONE ? "radio" : "checkbox", input->name, choice->value,
               is_chosen(control, choice) ? " checked" : "",
               choice->label ? choice->label : choice->value);
    markup(control->out, "</fieldset>\n");
}

static void write_file(const Control *control)
{
    open_control(control, "input");
    markup(control->out, " type=\"file\">\n");
}

static void (*const writers[])(const Control *control) = {
    [INPUT_TEXT] = write_line,  [INPUT_NUMBER] = write_line,   [INPUT_PROSE] = write_prose,
    [INPUT_FLAG] = write_flag,  [INPUT_SELECT] = write_select, [INPUT_ONE] = write_chips,
    [INPUT_MANY] = write_chips, [INPUT_FILE] = write_file,
};

void form_input(Form *form, Input input)
{
    Screen *screen = form->screen;
    g_autofree char *name = g_strcanon(g_strdup(input.name), G_CSET_a_2_z G_CSET_DIGITS, '-');
    const char *id = call_format(screen->call, "%s-%s-%d", form->spec.id, name, ++form->inputs);
    Control control = {form, screen->out, input, id, is_at_fault(form, input)};

    markup(screen->out, "<div class=\"field%s\">", input.type == INPUT_NUMBER ? " number" : "");
    writers[input.type](&control);
    if (input.hint)
        markup(screen->out, "<p class=\"hint\" id=\"%s-hint\">%s</p>\n", id, input.hint);
    markup(screen->out, "</div>\n");
    if (control.faulty)
        outcome_write_fault(screen, call_format(screen->call, "%s-fault", id),
                            input.type == INPUT_MANY ? "Choose at least one of these"
                                                     : "This is needed");
    form->fault_shown |= control.faulty;
}

/* ---- The end ---- */

void form_button(Form *form, Button button)
{
    form->asks |= post_button(form->screen, form->spec.method, button) == GRANT_ASK;
}

void form_buttons(Form *form, const Button *buttons)
{
    markup(form->screen->out, "<div class=\"buttons\">\n");
    for (; buttons->label; buttons++)
        form_button(form, *buttons);
    markup(form->screen->out, "</div>\n");
}

/* A success comes after the fold, which may close over the form. */
void form_end(Form *form)
{
    Screen *screen = form->screen;

    if (form->asks && !(form->spec.style && g_str_has_prefix(form->spec.style, "taps")))
        markup(screen->out, "<p class=\"hint asking\">Needs the game master’s approval</p>\n");
    markup(screen->out, "</form>\n");
    if (form->typed)
        outcome_write(screen, form->spec.id);
    if (form->spec.fold)
        markup(screen->out, "</details>\n");
    outcome_write(screen, form->spec.id);
}
