// This script starts the page, once all the others have loaded.
"use strict";

if (isEmbedded) {
  startEmbedded();
} else {
  startControls();
}
