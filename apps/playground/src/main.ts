import { byId } from "./dom.ts";
import { Navigation } from "./navigation/navigation.ts";
import { ROOMS } from "./rooms/index.ts";
import { wireShareButton } from "./views/share.ts";
import { wireTabs } from "./views/tabs.ts";
import { Workbench } from "./workbench/workbench.ts";

// The site has the manual one folder up. A page that is served alone has none.
byId("manual").hidden = !/\/playground\/(?:index\.html)?$/.test(location.pathname);
wireShareButton();
wireTabs();
new Navigation(new Workbench(), ROOMS).start();
