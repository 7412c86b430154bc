/** Starts the page: the state first, then the views of it, then Python. */
import { keepAddress } from "./core/address.js";
import { remember, restore } from "./core/memory.js";
import { keepRead } from "./core/reading.js";
import { keepSolved } from "./core/solving.js";
import { workOffline } from "./offline/register.js";
import { startRuntime } from "./runtime/solver.js";
import { mountAnswer } from "./ui/answer.js";
import { mountCollection } from "./ui/collection.js";
import { mountEditor } from "./ui/editor.js";
import { mountHeader } from "./ui/header.js";
import { mountKeys } from "./ui/keys.js";
import { mountNarration } from "./ui/narration.js";
import { mountNotices } from "./ui/notices.js";
import { mountPlayer } from "./ui/player.js";
import { mountSources } from "./ui/sources.js";
import { mountStage } from "./ui/stage.js";
import { mountStrip } from "./ui/strip.js";
import { mountTabs } from "./ui/tabs.js";
import { mountText } from "./ui/text.js";
import { mountToolbar } from "./ui/toolbar.js";

startRuntime();
restore();
keepAddress();
remember();
keepRead();
keepSolved();

mountHeader();
mountNotices();
mountTabs();
mountToolbar();
mountStage();
mountEditor();
mountStrip();
mountPlayer();
mountNarration();
mountAnswer();
mountText();
mountCollection();
mountSources();
mountKeys();

workOffline();
