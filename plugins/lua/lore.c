/* Pages, places and relations. Each is the host's function of the same name. */
#include "script.h"

static int lookup(lua_State *lua)
{
    push_record(lua, host->lookup(call_of(lua), check_text(lua, 1)));
    return 1;
}

static int page_kind(lua_State *lua)
{
    const char *kind = host->page_kind(call_of(lua), check_record(lua, 1));

    lua_pushstring(lua, *kind ? kind : NULL);
    return 1;
}

static int pages(lua_State *lua)
{
    push_records(lua, host->pages(call_of(lua), optional_text(lua, 1, NULL)));
    return 1;
}

static int add_page(lua_State *lua)
{
    spend(lua, STEPS_PER_DEED);
    push_record(lua, host->add_page(call_of(lua), check_text(lua, 1), check_text(lua, 2),
                                    optional_record(lua, 3)));
    return 1;
}

static int page_text(lua_State *lua)
{
    lua_pushstring(lua, host->page_text(call_of(lua), check_record(lua, 1)));
    return 1;
}

static int set_page_text(lua_State *lua)
{
    spend(lua, STEPS_PER_DEED);
    host->set_page_text(call_of(lua), check_record(lua, 1), check_text(lua, 2));
    return 0;
}

static int place(lua_State *lua)
{
    push_record(lua, host->place(call_of(lua), check_record(lua, 1)));
    return 1;
}

static int contents(lua_State *lua)
{
    push_records(lua, host->contents(call_of(lua), check_record(lua, 1)));
    return 1;
}

static int go(lua_State *lua)
{
    spend(lua, STEPS_PER_DEED);
    host->go(call_of(lua), check_record(lua, 1), check_record(lua, 2), optional_text(lua, 3, NULL));
    return 0;
}

static int related(lua_State *lua)
{
    push_records(lua, host->related(call_of(lua), optional_record(lua, 1),
                                    optional_text(lua, 2, NULL), optional_record(lua, 3)));
    return 1;
}

static int standing(lua_State *lua)
{
    lua_pushinteger(lua, host->standing(call_of(lua), check_record(lua, 1), check_text(lua, 2),
                                        check_record(lua, 3)));
    return 1;
}

static int relate(lua_State *lua)
{
    spend(lua, STEPS_PER_DEED);
    host->relate(call_of(lua), check_record(lua, 1), check_text(lua, 2), check_record(lua, 3),
                 lua_isnoneornil(lua, 4) ? 0 : check_number(lua, 4));
    return 0;
}

static int unrelate(lua_State *lua)
{
    spend(lua, STEPS_PER_DEED);
    host->unrelate(call_of(lua), check_record(lua, 1), check_text(lua, 2), check_record(lua, 3));
    return 0;
}

const luaL_Reg lore_functions[] = {
    {"lookup", lookup},
    {"page_kind", page_kind},
    {"pages", pages},
    {"add_page", add_page},
    {"page_text", page_text},
    {"set_page_text", set_page_text},
    {"place", place},
    {"contents", contents},
    {"go", go},
    {"related", related},
    {"standing", standing},
    {"relate", relate},
    {"unrelate", unrelate},
    {0},
};
