package wkheap.midlets.mail;

import java.io.IOException;
import java.util.Vector;
import javax.microedition.lcdui.Alert;
import javax.microedition.lcdui.AlertType;
import javax.microedition.lcdui.Choice;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.Gauge;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.ImageItem;
import javax.microedition.lcdui.List;
import javax.microedition.lcdui.StringItem;
import javax.microedition.lcdui.TextBox;
import javax.microedition.lcdui.TextField;
import javax.microedition.midlet.MIDlet;
import javax.microedition.midlet.MIDletStateChangeException;
import javax.microedition.rms.RecordStoreException;

/** A mail reader. Stands in for the paper's EmailViewer, of which only the name and the heap size are known. */
public class EmailViewer extends MIDlet implements CommandListener {
    private final Command fetch = new Command("Get Mail", Command.SCREEN, 1);
    private final Command search = new Command("Search", Command.SCREEN, 2);
    private final Command showInbox = new Command("Inbox", Command.SCREEN, 3);
    private final Command showSent = new Command("Sent", Command.SCREEN, 4);
    private final Command exit = new Command("Exit", Command.EXIT, 9);
    private final Command back = new Command("Back", Command.BACK, 1);
    private final Command next = new Command("Next", Command.SCREEN, 1);
    private final Command reply = new Command("Reply", Command.SCREEN, 2);
    private final Command delete = new Command("Delete", Command.SCREEN, 3);
    private final Command send = new Command("Send", Command.OK, 1);
    private final Command find = new Command("Find", Command.OK, 1);

    private final List list = new List("", Choice.IMPLICIT);
    private final Form reader = new Form("");
    private final TextBox searchBox = new TextBox("Search for", "", 40, TextField.ANY);
    private final TextBox replyBox = new TextBox("", "", 1000, TextField.ANY);
    private final Form waitForm = new Form("Connecting");
    private final Gauge progress = new Gauge(null, false, 1, 0);

    private Display display;
    private Gateway gateway;
    private Folder inbox;
    private Folder sent;
    private Image readIcon;
    private Image unreadIcon;

    private Folder folder;

    /** The envelopes in the list: the folder's index, or what a search found. */
    private Vector listed;
    private int position;

    public EmailViewer() {
        waitForm.append(progress);
        equip(list, new Command[] {fetch, search, showInbox, showSent, exit});
        equip(reader, new Command[] {back, next, reply, delete});
        equip(searchBox, new Command[] {find, back});
        equip(replyBox, new Command[] {send, back});
    }

    protected void startApp() throws MIDletStateChangeException {
        if (display == null) {
            display = Display.getDisplay(this);
            gateway = new Gateway(getAppProperty("Mail-Server"));
            try {
                readIcon = Image.createImage("/icons/read.png");
                unreadIcon = Image.createImage("/icons/unread.png");
                inbox = new Folder("Inbox");
                sent = new Folder("Sent");
            } catch (IOException e) {
                throw new MIDletStateChangeException(e.toString());
            } catch (RecordStoreException e) {
                throw new MIDletStateChangeException(e.toString());
            }
            fillList(inbox, inbox.index);
        }
        display.setCurrent(list);
    }

    protected void pauseApp() {
        reader.deleteAll();
    }

    protected void destroyApp(boolean unconditional) {
        System.out.println(inbox.index.size() + " in the inbox, " + inbox.unread() + " unread, "
                + sent.index.size() + " sent");
        try {
            inbox.close();
            sent.close();
        } catch (RecordStoreException e) {
            System.out.println("error: " + e);
        }
    }

    public void commandAction(Command command, Displayable source) {
        try {
            if (command == exit) {
                destroyApp(true);
                notifyDestroyed();
            } else if (command == fetch || command == send) {
                connect(command);
            } else if (command == List.SELECT_COMMAND) {
                read(list.getSelectedIndex());
            } else if (command == next) {
                read(position + 1);
            } else if (command == delete) {
                deleteCurrent();
            } else if (command == reply) {
                replyBox.setTitle("To " + current().sender());
                replyBox.setString("");
                display.setCurrent(replyBox);
            } else if (command == search) {
                display.setCurrent(searchBox);
            } else if (command == find) {
                fillList(folder, folder.search(searchBox.getString()));
                System.out.println("found " + listed.size() + " with \"" + searchBox.getString() + "\"");
                display.setCurrent(list);
            } else if (command == showInbox) {
                fillList(inbox, inbox.index);
            } else if (command == showSent) {
                fillList(sent, sent.index);
            } else {
                display.setCurrent(source == replyBox ? (Displayable) reader : list);
            }
        } catch (RecordStoreException e) {
            tell("error: " + e, AlertType.ERROR, list);
        }
    }

    private Envelope current() {
        return (Envelope) listed.elementAt(position);
    }

    private void fillList(Folder source, Vector envelopes) {
        folder = source;
        listed = envelopes;
        list.deleteAll();
        for (int i = 0; i < listed.size(); i++) {
            Envelope envelope = (Envelope) listed.elementAt(i);
            list.append((folder == sent ? envelope.to : envelope.sender()) + ": " + envelope.subject,
                    envelope.read || folder == sent ? readIcon : unreadIcon);
        }
        updateTitle();
    }

    private void updateTitle() {
        list.setTitle(listed == folder.index ? folder.name + " (" + listed.size() + ")" : "Found " + listed.size());
    }

    private void read(int index) throws RecordStoreException {
        if (index < 0 || index >= listed.size()) {
            display.setCurrent(list);
            return;
        }
        position = index;
        Envelope envelope = current();
        Mime message = folder.load(envelope);
        String text = message.text();
        reader.deleteAll();
        reader.setTitle(envelope.subject);
        reader.append(new StringItem("From", envelope.from));
        reader.append(new StringItem("To", envelope.to));
        reader.append(new StringItem("Date", envelope.date()));
        reader.append(text);
        System.out.println("read " + envelope.date() + " \"" + envelope.subject + "\", " + text.length()
                + " characters, hash " + Integer.toHexString(text.hashCode()));
        Vector parts = message.parts();
        for (int i = 0; i < parts.size(); i++) {
            showAttachment((Mime) parts.elementAt(i));
        }
        envelope.read = true;
        list.set(index, list.getString(index), readIcon);
        list.setSelectedIndex(index, true);
        display.setCurrent(reader);
    }

    private void showAttachment(Mime part) {
        String name = part.parameter("name");
        if (part.header("content-type").startsWith("image/png")) {
            byte[] data = part.data();
            Image image = Image.createImage(data, 0, data.length);
            reader.append(new ImageItem(name, image, ImageItem.LAYOUT_CENTER, name));
            System.out.println("  with " + name + ", " + image.getWidth() + " x " + image.getHeight());
        } else if (name != null) {
            reader.append(new StringItem("Attachment", name));
        }
    }

    private void deleteCurrent() throws RecordStoreException {
        Envelope envelope = current();
        folder.delete(envelope);
        listed.removeElement(envelope);
        list.delete(position);
        updateTitle();
        System.out.println("deleted \"" + envelope.subject + "\"");
        read(position);
    }

    private void connect(final Command command) {
        progress.setValue(0);
        display.setCurrent(waitForm);
        new Thread() {
            public void run() {
                try {
                    if (command == fetch) {
                        int count = gateway.fetch(inbox, progress);
                        fillList(inbox, inbox.index);
                        tell(count + " new messages", AlertType.INFO, list);
                    } else {
                        sendReply();
                    }
                } catch (IOException e) {
                    tell("error: " + e, AlertType.ERROR, command == send ? (Displayable) replyBox : list);
                } catch (RecordStoreException e) {
                    tell("error: " + e, AlertType.ERROR, list);
                }
            }
        }.start();
    }

    private void sendReply() throws IOException, RecordStoreException {
        Envelope original = current();
        String address = getAppProperty("Mail-Address");
        StringBuffer message = new StringBuffer();
        message.append("From: ").append(address).append("\nTo: ").append(original.from);
        message.append("\nSubject: ").append(original.subject.startsWith("Re:") ? "" : "Re: ").append(original.subject);
        message.append("\nMessage-ID: <").append(System.currentTimeMillis()).append('.').append(address);
        message.append(">\nIn-Reply-To: ").append(original.messageId).append("\n\n");
        message.append(replyBox.getString()).append("\n\n").append(original.sender()).append(" wrote:\n");
        String text = folder.load(original).text() + "\n";
        for (int start = 0, end; (end = text.indexOf('\n', start)) >= 0; start = end + 1) {
            message.append("> ").append(text.substring(start, end + 1));
        }
        String source = message.toString();
        gateway.send(source);
        sent.add(source);
        if (folder == sent) {
            fillList(sent, sent.index);
        }
        tell("Sent to " + original.sender(), AlertType.CONFIRMATION, folder == sent ? (Displayable) list : reader);
    }

    private void tell(String text, AlertType type, Displayable following) {
        Alert alert = new Alert("Mail", text, null, type);
        alert.setTimeout(1500);
        display.setCurrent(alert, following);
        System.out.println(text);
    }

    private void equip(Displayable screen, Command[] commands) {
        for (int i = 0; i < commands.length; i++) {
            screen.addCommand(commands[i]);
        }
        screen.setCommandListener(this);
    }
}
