/* Every key of every section. docs/reference.md explains them, and a test holds it to these tables. */
#ifndef CONTENT_TEXT_SCHEMA_H
#define CONTENT_TEXT_SCHEMA_H

#include "content/text/key.h"

Keys schema_of_role(Role role); /* into a Kind */
Keys schema_of_level(void);     /* into a Level */
Keys schema_of_pong(void);      /* into a Level */
Keys schema_of_mod(void);       /* into a Mod */

#endif
