package wkheap.midlets.http;

import java.io.IOException;
import java.util.Vector;
import javax.microedition.io.HttpConnection;
import javax.microedition.lcdui.Alert;
import javax.microedition.lcdui.AlertType;
import javax.microedition.lcdui.Choice;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.Gauge;
import javax.microedition.lcdui.List;
import javax.microedition.lcdui.StringItem;
import javax.microedition.lcdui.TextBox;
import javax.microedition.lcdui.TextField;
import javax.microedition.midlet.MIDlet;

/** Fetches bookmarked URLs, and shows their text and headers. Stands in for the paper's HTTP demo. */
public class HttpDemo extends MIDlet implements CommandListener, Runnable {
    private final Command head = new Command("Head", Command.ITEM, 2);
    private final Command post = new Command("Post", Command.ITEM, 3);
    private final Command add = new Command("New URL", Command.SCREEN, 4);
    private final Command remove = new Command("Remove", Command.ITEM, 5);
    private final Command help = new Command("Help", Command.HELP, 6);
    private final Command exit = new Command("Exit", Command.EXIT, 9);
    private final Command ok = new Command("OK", Command.OK, 1);
    private final Command back = new Command("Back", Command.BACK, 1);
    private final Command showHeaders = new Command("Headers", Command.SCREEN, 2);
    private final Command showRequest = new Command("Request", Command.SCREEN, 3);
    private final Command reload = new Command("Reload", Command.SCREEN, 4);

    private final Vector urls = new Vector();
    private final List bookmarks = new List("Bookmarks", Choice.IMPLICIT);
    private final TextBox urlBox = new TextBox("URL", "", 400, TextField.URL);
    private final TextBox formBox = new TextBox("Data to post", "", 200, TextField.ANY);
    private final TextBox content = new TextBox("Content", "", Request.MAX_BODY, TextField.ANY);
    private final Form headerForm = new Form("Headers");
    private final Form requestForm = new Form("Request");
    private final Form progressForm = new Form("Loading");
    private final Gauge progress = new Gauge(null, false, Request.PROGRESS_STEPS, 0);

    private Display display;
    private Request request;
    private int requests;
    private int characters;

    public HttpDemo() {
        for (int n = 1; getAppProperty("Bookmark-URL-" + n) != null; n++) {
            urls.addElement(getAppProperty("Bookmark-URL-" + n));
            bookmarks.append(getAppProperty("Bookmark-Title-" + n), null);
        }
        progressForm.append(progress);
        equip(bookmarks, new Command[] {head, post, add, remove, help, exit});
        equip(urlBox, new Command[] {ok, back});
        equip(formBox, new Command[] {ok, back});
        equip(content, new Command[] {back, showHeaders, showRequest, reload});
        equip(headerForm, new Command[] {back, showRequest});
        equip(requestForm, new Command[] {back, showHeaders});
    }

    protected void startApp() {
        display = Display.getDisplay(this);
        display.setCurrent(bookmarks);
    }

    protected void pauseApp() {
        content.setString("");
    }

    protected void destroyApp(boolean unconditional) {
        System.out.println(requests + " requests, " + characters + " characters, " + urls.size() + " bookmarks");
    }

    public void commandAction(Command command, Displayable source) {
        if (command == exit) {
            destroyApp(true);
            notifyDestroyed();
        } else if (command == back) {
            display.setCurrent(bookmarks);
        } else if (command == showHeaders) {
            display.setCurrent(headerForm);
        } else if (command == showRequest) {
            display.setCurrent(requestForm);
        } else if (command == reload) {
            start(new Request(HttpConnection.GET, request.url, null));
        } else if (command == help) {
            tell("Select a bookmark to get it. Head asks for its headers only, and Post sends it a form.",
                    AlertType.INFO);
        } else if (command == add) {
            urlBox.setString("http://");
            display.setCurrent(urlBox);
        } else if (source == urlBox) {
            String url = urlBox.getString().trim();
            urls.addElement(url);
            bookmarks.setSelectedIndex(bookmarks.append(url, null), true);
            start(new Request(HttpConnection.GET, url, null));
        } else if (!urls.isEmpty()) {
            useBookmark(command, bookmarks.getSelectedIndex());
        }
    }

    private void useBookmark(Command command, int index) {
        String url = (String) urls.elementAt(index);
        if (command == remove) {
            urls.removeElementAt(index);
            bookmarks.delete(index);
        } else if (command == post) {
            display.setCurrent(formBox);
        } else if (command == ok) {
            start(new Request(HttpConnection.POST, url, formBox.getString()));
        } else {
            start(new Request(command == head ? HttpConnection.HEAD : HttpConnection.GET, url, null));
        }
    }

    private void start(Request next) {
        request = next;
        requests++;
        progress.setLabel(next.url);
        display.setCurrent(progressForm);
        new Thread(this).start();
    }

    public void run() {
        try {
            request.perform(progress);
            show();
        } catch (IOException e) {
            fail("The server cannot be reached");
        } catch (IllegalArgumentException e) {
            fail("That is not a URL");
        }
    }

    private void show() {
        String status = request.status + " " + request.message;
        fill(headerForm, "Status", status, request.received);
        fill(requestForm, request.method, request.url, request.sent);
        content.setTitle(status);
        content.setString(request.body);
        display.setCurrent(request.method.equals(HttpConnection.HEAD) ? (Displayable) headerForm : content);
        characters += request.body.length();
        System.out.println(request.method + " " + request.url + ": " + request.status + ", " + request.redirects
                + " redirects, " + request.received.size() / 2 + " headers, " + request.body.length()
                + " characters, hash " + Integer.toHexString(request.body.hashCode()));
    }

    private void fail(String reason) {
        System.out.println(request.method + " " + request.url + ": " + reason);
        tell(reason, AlertType.ERROR);
    }

    private void tell(String text, AlertType type) {
        Alert alert = new Alert("HTTP Demo", text, null, type);
        alert.setTimeout(3000);
        display.setCurrent(alert, bookmarks);
    }

    private static void fill(Form form, String firstName, String firstValue, Vector pairs) {
        form.deleteAll();
        form.append(new StringItem(firstName, firstValue));
        for (int i = 0; i < pairs.size(); i += 2) {
            form.append(new StringItem((String) pairs.elementAt(i), (String) pairs.elementAt(i + 1)));
        }
    }

    private void equip(Displayable screen, Command[] commands) {
        for (int i = 0; i < commands.length; i++) {
            screen.addCommand(commands[i]);
        }
        screen.setCommandListener(this);
    }
}
