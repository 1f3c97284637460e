/* The file as a whole, and typed reads of its parts. */
#include "read.h"

#include <ctype.h>
#include <strings.h>

enum { LONGEST_NAME = 60 };

static int count_children(const Node *node)
{
    int count = 0;

    EACH (const Node, child, node->first)
        count++;
    return count;
}

const Node *section(const Reader *reader, const char *name)
{
    const Node *map = host->child(reader->file, name);

    if (!map || map->type != CAMPAIGN_NODE_MAP || count_children(map) > MAX_ENTRIES)
        return NULL;
    return map->first;
}

static bool expect_container(const Reader *reader, const Node *node, CampaignNodeType type,
                             const char *example)
{
    if (!node || (node->type == CAMPAIGN_NODE_SCALAR && !*node->text))
        return false;
    if (node->type != type) {
        host->mistake(reader->call, node, "%s must be %s", *node->key ? node->key : "this",
                      example);
        return false;
    }

    int count = count_children(node);
    if (count > MAX_ENTRIES)
        host->mistake(reader->call, node, "%s has %d entries; the limit is %d", node->key, count,
                      MAX_ENTRIES);
    return count <= MAX_ENTRIES;
}

bool expect_map(const Reader *reader, const Node *node)
{
    return expect_container(reader, node, CAMPAIGN_NODE_MAP, "a map, like {key: value}");
}

bool expect_list(const Reader *reader, const Node *node)
{
    return expect_container(reader, node, CAMPAIGN_NODE_LIST, "a list, like [a, b]");
}

const char *const *words_of(CampaignCall *call, const char *text)
{
    const char **words = host->allocate(call, strlen(text) / 2 + 2, sizeof *words);

    for (const char **word = words; *(text += strspn(text, " ,")); word++) {
        *word = host->format(call, "%.*s", (int)strcspn(text, " ,"), text);
        text += strlen(*word);
    }
    return words;
}

void expect_keys(const Reader *reader, const Node *map, const char *known)
{
    if (!expect_map(reader, map))
        return;

    const char *const *keys = words_of(reader->call, known);
    EACH (const Node, entry, map->first)
        if (!campaign_among(entry->key, keys))
            host->mistake(reader->call, entry, "'%s' means nothing here; the keys are: %s",
                          entry->key, known);
}

const char *name_fault(const Reader *reader, const char *name)
{
    const char *end = name;

    while ((*end >= 'a' && *end <= 'z') || (*end >= '0' && *end <= '9') || *end == '_' ||
           (*end & 0x80))
        end++;
    if (end > name && !*end && end - name <= LONGEST_NAME)
        return NULL;
    return host->format(reader->call,
                        "'%s' cannot be a name; use at most %d lower-case letters, digits and _",
                        name, LONGEST_NAME);
}

bool expect_name(const Reader *reader, const Node *node, const char *name)
{
    const char *fault = name_fault(reader, name);

    if (fault)
        host->mistake(reader->call, node, "%s", fault);
    return !fault;
}

const char *read_text(const Reader *reader, const Node *node, const char *fallback)
{
    if (node && node->type != CAMPAIGN_NODE_SCALAR)
        host->mistake(reader->call, node, "%s must be one value, not a list or a map",
                      *node->key ? node->key : "this");
    return node && *node->text ? node->text : fallback;
}

const char *read_word(const Reader *reader, const Node *node, const char *fallback)
{
    return host->key(reader->call, "%s", read_text(reader, node, fallback));
}

bool read_flag(const Reader *reader, const Node *node)
{
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    const char *text = read_text(reader, node, "no");

    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        if (strcasecmp(text, words[i]) == 0)
            return i % 2;
    host->mistake(reader->call, node, "%s must be yes or no, not '%s'", node->key, text);
    return false;
}

int64_t read_number(const Reader *reader, const Node *node, int64_t min, int64_t max)
{
    CampaignCall *call = reader->call;
    int64_t fallback = campaign_max(campaign_min(0, max), min);
    int64_t number = 0;

    if (!node)
        return fallback;
    if (!host->to_number(call, node->text, &number))
        host->mistake(call, node, "'%s' must be a whole number",
                      *node->text ? node->text : node->key);
    else if (number < min || number > max)
        host->mistake(call, node, "%s must be at %s %s", node->text,
                      number < min ? "least" : "most",
                      host->number_text(call, number < min ? min : max));
    else
        return number;
    return fallback;
}

/* "Town life!" gives "town_life_". */
static const char *prefix_of(CampaignCall *call, const Node *name)
{
    const char *key = host->key(call, "%s_", name ? name->text : "");
    char *prefix = host->allocate(call, strlen(key) + 1, 1);

    for (char *end = prefix; *key; key++)
        if (isalnum((unsigned char)*key) || *key == '_' || (*key & 0x80))
            *end++ = *key;
    return prefix;
}

static Reader read_game(CampaignCall *call, const Node *file, bool is_add_on, bool declaring)
{
    Game *game = host->allocate(call, 1, sizeof *game);
    Reader reader = {call, file, game, declaring, NULL};

    game->is_add_on = is_add_on;
    game->prefix = is_add_on ? prefix_of(call, host->child(file, "name")) : "";
    game->counts_spent_xp = !is_add_on || (*host->field(call, 0, "xp_spent")->type &&
                                           !host->field(call, 0, "xp_spent")->derived &&
                                           host->field(call, 0, "xp_total")->derived);
    read_values(&reader);
    order_values(&reader);
    read_play(&reader);
    return reader;
}

static void declare(CampaignCall *call, const Node *file, bool is_add_on)
{
    host->open_map(call, "rules");

    Reader reader = read_game(call, file, is_add_on, true);
    pass_on_rules(&reader);
    host->close(call);
    declare_game(&reader);
}

void read_rules(CampaignCall *call, const Node *file)
{
    declare(call, file, false);
}

void read_add_on_rules(CampaignCall *call, const Node *file)
{
    declare(call, file, true);
}

const void *compile(CampaignCall *call, const Node *file)
{
    if (!file)
        host->refuse(call,
                     "this rule set runs a file of your own; give it, as in --rules game.yaml");
    return read_game(call, file, false, false).game;
}

const void *compile_add_on(CampaignCall *call, const Node *file)
{
    return read_game(call, file, true, false).game;
}
