/*
 * What a string pattern costs. Lua's matcher backtracks in C, where no hook can stop it, and a
 * short pattern can keep it there for years. So the search is first walked here, as section 6.4.1
 * of Lua's manual describes it, spending a step for each move. Lua's own function runs only if that
 * ended within the budget, and it alone makes the results.
 */
#include "script.h"

#include <ctype.h>

enum { MOST_CAPTURES = 32, DEEPEST = 200 };

typedef struct {
    const char *start;
    const char *end; /* NULL while it is open */
    bool is_position;
} Capture;

typedef struct {
    lua_State *lua;
    const char *text;
    const char *text_end;
    const char *pattern;
    const char *pattern_end;
    Capture captures[MOST_CAPTURES];
    int count; /* of the captures */
    int depth;
} Search;

static const char *walk(Search *search, const char *at, const char *item);

static void need(const Search *search, bool condition, const char *cause)
{
    if (!condition)
        luaL_error(search->lua, "malformed pattern (%s)", cause);
}

/* ---- Single characters ---- */

/* Whether a character fits what follows a %. */
static bool in_class(unsigned char character, unsigned char class)
{
    static const char letters[] = "acdglpsuwxz";
    static int (*const tests[])(int) = {isalpha, iscntrl, isdigit, isgraph, islower,
                                        ispunct, isspace, isupper, isalnum, isxdigit};
    const char *letter = class ? strchr(letters, tolower(class)) : NULL;

    if (!letter)
        return character == class;

    bool fits = *letter == 'z' ? character == 0 : tests[letter - letters](character) != 0;
    return fits != (isupper(class) != 0);
}

/* `end` is just past the set's ]. */
static bool in_set(unsigned char character, const char *start, const char *end)
{
    bool negated = start[1] == '^';
    const unsigned char *last = (const unsigned char *)end - 1;

    for (const unsigned char *at = (const unsigned char *)start + 1 + negated; at < last; at++) {
        bool fits = *at == character;

        if (*at == '%') {
            fits = in_class(character, *++at);
        } else if (at[1] == '-' && at + 2 < last) {
            fits = at[0] <= character && character <= at[2];
            at += 2;
        }
        if (fits)
            return !negated;
    }
    return negated;
}

/* The end of the item that stands for one character. */
static const char *end_of_single(const Search *search, const char *item)
{
    const char *end = search->pattern_end;

    need(search, *item != '%' || item + 1 < end, "ends with '%'");
    if (*item != '[')
        return item + (*item == '%' ? 2 : 1);

    const char *at = item + (item[1] == '^' ? 2 : 1);
    do {
        need(search, at < end, "missing ']'");
        at += *at == '%' && at + 1 < end ? 2 : 1;
    } while (*at != ']');
    spend(search->lua, at - item);
    return at + 1;
}

static bool fits_single(const Search *search, const char *at, const char *item, const char *end)
{
    spend(search->lua, end - item);
    if (at >= search->text_end)
        return false;
    if (*item == '[')
        return in_set((unsigned char)*at, item, end);
    if (*item == '%')
        return in_class((unsigned char)*at, (unsigned char)item[1]);
    return *item == '.' || *item == *at;
}

/* ---- Items that leave no choice. Each gives where the text goes on, or NULL. ---- */

static const char *pass_balanced(const Search *search, const char *at, const char *pair)
{
    int64_t open = 1;

    need(search, pair + 1 < search->pattern_end, "missing arguments to '%b'");
    if (at >= search->text_end || *at != pair[0])
        return NULL;
    while (++at < search->text_end) {
        spend(search->lua, 1);
        open += *at == pair[1] ? -1 : *at == pair[0];
        if (open == 0)
            return at + 1;
    }
    return NULL;
}

static const char *pass_frontier(const Search *search, const char *at, const char *set,
                                 const char *end)
{
    unsigned char before = at > search->text ? (unsigned char)at[-1] : 0;

    return !in_set(before, set, end) && in_set((unsigned char)*at, set, end) ? at : NULL;
}

static const char *pass_captured(const Search *search, const char *at, int number)
{
    need(search, number >= 1 && number <= search->count && search->captures[number - 1].end,
         "invalid capture index");

    const Capture *capture = &search->captures[number - 1];
    ptrdiff_t length = capture->end - capture->start;

    spend(search->lua, length / 8);
    if (capture->is_position || length > search->text_end - at)
        return NULL;
    return memcmp(at, capture->start, (size_t)length) == 0 ? at + length : NULL;
}

/* ---- Items that may backtrack. Each gives the end of the whole match, or NULL. ---- */

static const char *open_capture(Search *search, const char *at, const char *item)
{
    bool is_position = item[1] == ')';

    need(search, search->count < MOST_CAPTURES, "too many captures");
    search->captures[search->count++] = (Capture){at, is_position ? at : NULL, is_position};

    const char *end = walk(search, at, item + 1 + is_position);
    search->count -= end == NULL;
    return end;
}

static const char *close_capture(Search *search, const char *at, const char *item)
{
    int open = search->count - 1;

    while (open >= 0 && search->captures[open].end)
        open--;
    need(search, open >= 0, "a ')' closes nothing");
    if (open < 0)
        return NULL;
    search->captures[open].end = at;

    const char *end = walk(search, at, item + 1);
    search->captures[open].end = end ? at : NULL;
    return end;
}

/* `sign` is the *, + or - after the item. */
static const char *repeat(Search *search, const char *at, const char *item, const char *sign)
{
    const char *least = at + (*sign == '+');
    const char *end = NULL;

    if (*sign == '-') {
        while (!(end = walk(search, at, sign + 1)) && fits_single(search, at, item, sign))
            at++;
        return end;
    }
    while (fits_single(search, at, item, sign))
        at++;
    for (ptrdiff_t extra = at - least; !end && extra >= 0; extra--)
        end = walk(search, least + extra, sign + 1);
    return end;
}

/* Passes a %b, a %f or a %1, and moves *item past it. */
static const char *pass_special(Search *search, const char *at, const char **item)
{
    const char *rest = *item + 2;

    if (rest[-1] == 'b') {
        at = pass_balanced(search, at, rest);
        *item = rest + 2;
    } else if (rest[-1] == 'f') {
        need(search, *rest == '[', "missing '[' after '%f'");
        *item = end_of_single(search, rest);
        at = pass_frontier(search, at, rest, *item);
    } else {
        at = pass_captured(search, at, rest[-1] - '0');
        *item = rest;
    }
    return at;
}

static const char *walk_items(Search *search, const char *at, const char *item)
{
    while (at && item < search->pattern_end) {
        spend(search->lua, 1);
        if (*item == '(')
            return open_capture(search, at, item);
        if (*item == ')')
            return close_capture(search, at, item);
        if (*item == '$' && item + 1 == search->pattern_end)
            return at == search->text_end ? at : NULL;
        if (*item == '%' && item[1] && strchr("bf0123456789", item[1])) {
            at = pass_special(search, at, &item);
            continue;
        }

        const char *sign = end_of_single(search, item);
        bool fits = fits_single(search, at, item, sign);
        bool optional = *sign && strchr("*-?", *sign);
        if (fits && *sign && strchr("*+-", *sign))
            return repeat(search, at, item, sign);

        const char *end = fits && optional ? walk(search, at + 1, sign + 1) : NULL;
        if (end)
            return end;
        at = optional ? at : fits ? at + 1 : NULL;
        item = sign + optional;
    }
    return at;
}

static const char *walk(Search *search, const char *at, const char *item)
{
    if (++search->depth > DEEPEST)
        luaL_error(search->lua, "pattern too complex");
    spend(search->lua, 1);
    at = walk_items(search, at, item);
    search->depth--;
    return at;
}

/* ---- Whole searches ---- */

static Search search_of(lua_State *lua)
{
    size_t lengths[2];
    Search search = {.lua = lua,
                     .text = luaL_checklstring(lua, 1, &lengths[0]),
                     .pattern = luaL_checklstring(lua, 2, &lengths[1])};

    search.text_end = search.text + lengths[0];
    search.pattern_end = search.pattern + lengths[1];
    return search;
}

/* Where the third argument says to begin, or NULL if that is past the end. */
static const char *start_of(const Search *search)
{
    lua_Integer length = search->text_end - search->text;
    lua_Integer place = luaL_optinteger(search->lua, 3, 1);

    if (place > length + 1)
        return NULL;
    return search->text + (place > 0 ? place - 1 : place < -length || !place ? 0 : length + place);
}

/* Walks up to `most` matches from `at`, which may be NULL, and gives their number. A match may not
 * be empty where the last one ended. */
static int64_t walk_matches(Search *search, const char *at, int64_t most, bool may_anchor)
{
    bool anchored = may_anchor && *search->pattern == '^';
    const char *last = NULL;
    int64_t found = 0;

    while (at && found < most) {
        search->count = 0;

        const char *end = walk(search, at, search->pattern + anchored);
        if (end && end != last) {
            found++;
            at = last = end;
        } else {
            at = at < search->text_end ? at + 1 : NULL;
        }
        if (anchored)
            break;
    }
    return found;
}

void charge_match(lua_State *lua)
{
    Search search = search_of(lua);

    walk_matches(&search, start_of(&search), 1, true);
}

static bool is_plain(const Search *search)
{
    for (const char *at = search->pattern; at < search->pattern_end; at++)
        if (*at && strchr("^$*+?.([%-", *at))
            return false;
    return true;
}

/* A plain search compares the whole pattern at each place, at the worst, but many bytes at once. */
void charge_find(lua_State *lua)
{
    Search search = search_of(lua);

    if (lua_toboolean(lua, 4) || is_plain(&search))
        spend(lua, (search.text_end - search.text) * (search.pattern_end - search.pattern) / 64);
    else
        walk_matches(&search, start_of(&search), 1, true);
}

void charge_gmatch(lua_State *lua)
{
    Search search = search_of(lua);

    walk_matches(&search, start_of(&search), INT64_MAX, false);
}

void charge_gsub(lua_State *lua)
{
    Search search = search_of(lua);
    int64_t replacement = lua_type(lua, 3) == LUA_TSTRING ? (int64_t)lua_rawlen(lua, 3) : 1;
    int64_t most = luaL_optinteger(lua, 4, INT64_MAX);

    spend(lua, walk_matches(&search, search.text, most, true) * replacement);
}
