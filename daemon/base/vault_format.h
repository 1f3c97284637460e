/* What `report --markdown` writes into a vault for `import` to find there again. */
#pragma once

/* Around the part of a note that is drawn from the books, and so is not read back as its text. */
#define VAULT_BOOKS_BEGIN "<!-- campaignd: from the books -->"
#define VAULT_BOOKS_END "<!-- campaignd: end -->"

/* In front matter: the page's name, where no file can be called that, */
#define VAULT_KEY_NAME "campaign_name"
/* and that the note stands for an arc, a group or a game session, which are no lore. */
#define VAULT_KEY_RECORD "campaign_record"
/* The relations that a key of their own would not bring back whole, each as "LABEL [[Name]]", with
 * " (+2)" after it for a standing. */
#define VAULT_KEY_RELATIONS "campaign_relations"

/* The keys that say whether a note is public, and those that may name its place. */
#define VAULT_PUBLIC_KEYS "public", "publish", "dg_publish"
#define VAULT_PLACE_KEYS "location", "locations", "place", "parent", "region"
