/* Views, as the client lays them out. */
#include "cli/render/csv.h"
#include "cli/render/layout.h"
#include "cli/render/view.h"
#include "tests/unit/cli_support.h"

typedef enum { AS_TEXT, AS_CSV, AS_JSON } Form;

static char *render(Printer printer, Form form, const char *sketch)
{
    g_autoptr(json_t) view = json_sketch(sketch);
    char *text = NULL;
    size_t size;

    printer.file = open_memstream(&text, &size);
    assert_non_null(printer.file);
    if (form == AS_TEXT)
        view_print(&printer, view);
    else if (form == AS_JSON)
        printer_json(&printer, view, false);
    else if (!csv_print(&printer, view, true))
        printer_bytes(&printer, "refused");
    fclose(printer.file);
    printer_clear(&printer);
    return text;
}

static void check_as(Printer printer, Form form, const char *sketch, const char *expected)
{
    g_autofree char *text = render(printer, form, sketch);

    assert_string_equal(text, expected);
}

static void check(int width, const char *sketch, const char *expected)
{
    check_as((Printer){.width = width}, AS_TEXT, sketch, expected);
}

static void tables_align_numbers_and_wide_text(G_GNUC_UNUSED void **state)
{
    check(0,
          "[{'type':'table','columns':['Name','XP','Health','Date'],'rows':["
          "['龍馬',4500,'21/27','1012-03-01'],['Zoe\\u0308',-0.25,'9/9',null]]}]",
          "Name     XP  Health  Date\n"
          "龍馬  4,500   21/27  1012-03-01\n"
          "Zoe\u0308   -0.25     9/9\n");
}

static void tables_wrap_their_widest_text(G_GNUC_UNUSED void **state)
{
    const char *view = "[{'type':'table','columns':['','',''],'indent':1,'rows':["
                       "[1000,'Ann','held the ford until dawn']]}]";

    check(0, view, " 1,000  Ann  held the ford until dawn\n");
    check(26, view, " 1,000  Ann  held the ford\n             until dawn\n");
}

static void a_continued_table_keeps_its_columns(G_GNUC_UNUSED void **state)
{
    check(0,
          "[{'type':'table','columns':['A','B'],'rows':[['Cormac','x']]},"
          " {'type':'table','columns':['A','B'],'continued':true,'rows':[['Al','y']]}]",
          "A       B\nCormac  x\nAl      y\n");
}

static void fields_flow_into_columns(G_GNUC_UNUSED void **state)
{
    const char *view = "[{'type':'fields','fields':[['Size',13],['Strength',9],['XP',4500],"
                       "['Oath','never to cross the river by night again']]}]";

    check(80, view,
          "Size  13    Strength  9    XP  4,500\nOath  never to cross the river by night again\n");
    check(30, view,
          "Size  13       Strength  9\nXP    4,500\nOath  never to cross the river\n"
          "      by night again\n");
}

static void lines_wrap_unless_raw_or_a_bare_value(G_GNUC_UNUSED void **state)
{
    check(10, "[{'type':'line','text':'one two three'}]", "one two three\n");
    check(10, "[{'type':'line','text':''}]", "\n");
    check(
        10,
        "[{'type':'title','text':'Ann'},{'type':'line','indent':2,'text':'one two three\\nfour'},"
        " {'type':'newer'},{'type':'heading','text':'Gear'},{'type':'raw','text':'one two three'}]",
        "Ann\n───\n  one two\n  three\n  four\n\nGear\none two three\n");
}

static void text_cannot_drive_the_terminal(G_GNUC_UNUSED void **state)
{
    check(0, "[{'type':'table','columns':['',''],'rows':[['\\u001b[2J','a'],['\\u202e','b']]}]",
          "\\x1b[2J  a\n\\u202e   b\n");
    check_as((Printer){0}, AS_JSON, "['\\u001b\\u009b\\u202eé',0.1]",
             "[\"\\u001B\\u009b\\u202eé\",0.1]\n");
}

static void colour_and_banner_come_only_when_asked(G_GNUC_UNUSED void **state)
{
    const char *view = "[{'type':'line','style':'warning','text':'Low'}]";

    check(0, view, "Low\n");
    check_as((Printer){.colour = true}, AS_TEXT, view, "\033[33mLow\033[0m\n");
    check_as((Printer){.banner = "[north]"}, AS_TEXT, view, "[north]\nLow\n");
    check_as((Printer){.banner = "[north]"}, AS_TEXT, "[]", "");
}

static void csv_quotes_and_guards_text(G_GNUC_UNUSED void **state)
{
    check_as((Printer){0}, AS_CSV,
             "[{'type':'table','columns':['a','b','c'],'rows':[['=1+1',-4500,1234.5],"
             "['say \\'hi\\', go',null,'@x\\ny']]}]",
             "a,b,c\n'=1+1,-4500,1234.5\n\"say \"\"hi\"\", go\",,\"'@x\ny\"\n");
    check_as((Printer){0}, AS_CSV, "[{'type':'line','text':'500'}]", "refused");
}

static void charts_draw_steps_on_round_ticks(G_GNUC_UNUSED void **state)
{
    check(20,
          "[{'type':'chart','from':'May','to':'June','series':["
          "{'name':'Ann','points':[[0,0],[8,2],[12,1],[16,1]]}]}]",
          "2 ┤        ╭───╮\n"
          "  │        │   │\n"
          "  │        │   │\n"
          "1 ┤        │   ╰────\n"
          "  │        │\n"
          "  │        │\n"
          "0 ┤────────╯\n"
          "  └─────────────────\n"
          "   May          June\n"
          "   ── Ann 1\n");
    check(20, "[{'type':'chart','series':[{'name':'Ann','points':[]}]}]", "");
}

static void everything_fits_the_width(G_GNUC_UNUSED void **state)
{
    const char *view =
        "[{'type':'title','text':'Ragnhildr of the Seven Long Winters, Daughter of Þórr'},"
        " {'type':'table','columns':['Name','Experience','Deed'],'rows':["
        "  ['坂本龍馬坂本龍馬坂本龍馬',123456,'Averyveryveryverylongword and some more']]},"
        " {'type':'fields','fields':[['Size',13],['Home','the far side of the northern fells']]},"
        " {'type':'chart','from':'1 March 1012','to':'30 September 1019','series':["
        "  {'name':'Ann','points':[[5,-3]]},{'name':'Bob','points':[[5,-1e3],[9,999.5]]}]}]";

    for (int width = 24; width <= 130; width++) {
        g_autofree char *text = render((Printer){.width = width}, AS_TEXT, view);

        assert_in_range(layout_width(text), 20, width);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tables_align_numbers_and_wide_text),
        cmocka_unit_test(tables_wrap_their_widest_text),
        cmocka_unit_test(a_continued_table_keeps_its_columns),
        cmocka_unit_test(fields_flow_into_columns),
        cmocka_unit_test(lines_wrap_unless_raw_or_a_bare_value),
        cmocka_unit_test(text_cannot_drive_the_terminal),
        cmocka_unit_test(colour_and_banner_come_only_when_asked),
        cmocka_unit_test(csv_quotes_and_guards_text),
        cmocka_unit_test(charts_draw_steps_on_round_ticks),
        cmocka_unit_test(everything_fits_the_width),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
