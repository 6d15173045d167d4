package wkheap.midlets.stock;

import java.io.IOException;
import java.util.Timer;
import java.util.TimerTask;
import javax.microedition.lcdui.Alert;
import javax.microedition.lcdui.AlertType;
import javax.microedition.lcdui.Choice;
import javax.microedition.lcdui.ChoiceGroup;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.List;
import javax.microedition.lcdui.StringItem;
import javax.microedition.lcdui.TextBox;
import javax.microedition.lcdui.TextField;
import javax.microedition.lcdui.Ticker;
import javax.microedition.midlet.MIDlet;
import javax.microedition.midlet.MIDletStateChangeException;
import javax.microedition.rms.RecordStoreException;

/** Follows share prices, with a ticker, alerts and a profit calculator. Stands in for the paper's Stock. */
public class StockTracker extends MIDlet implements CommandListener {
    private static final String QUOTES = "Quotes";
    private static final String WHAT_IF = "What If?";
    private static final String ALERTS = "Alerts";
    private static final String SETTINGS = "Settings";
    private static final String ADD_ALERT = "Add Alert";
    private static final String REMOVE_ALERTS = "Remove Alerts";
    private static final String UPDATES = "Updates";
    private static final String ADD_STOCK = "Add Stock";
    private static final String REMOVE_STOCKS = "Remove Stocks";
    private static final String[] INTERVALS = {"30 seconds", "15 minutes", "30 minutes", "1 hour", "3 hours"};
    private static final int[] INTERVAL_SECONDS = {30, 900, 1800, 3600, 10800};
    private static final int NOTICE_MILLIS = 2000;

    private final Command exit = new Command("Exit", Command.EXIT, 9);
    private final Command back = new Command("Back", Command.BACK, 2);
    private final Command home = new Command("Main", Command.SCREEN, 3);
    private final Command done = new Command("Done", Command.OK, 1);

    private final Ticker ticker = new Ticker("");
    private final List mainMenu = menu("Stock Tracker", new String[] {QUOTES, WHAT_IF, ALERTS, SETTINGS});
    private final List alertMenu = menu(ALERTS, new String[] {ADD_ALERT, REMOVE_ALERTS});
    private final List settingsMenu = menu(SETTINGS, new String[] {UPDATES, ADD_STOCK, REMOVE_STOCKS});
    private final TextBox symbolBox = new TextBox("Symbol", "", 5, TextField.ANY);
    private final TextBox alertBox = new TextBox("Alert at", "", 9, TextField.DECIMAL);
    private final TextField paid = new TextField("Price paid", "", 9, TextField.DECIMAL);
    private final TextField shares = new TextField("Shares", "", 6, TextField.NUMERIC);
    private final Form whatIfForm = new Form(WHAT_IF);
    private final ChoiceGroup interval = new ChoiceGroup("Update every", Choice.EXCLUSIVE, INTERVALS, null);
    private final Form updatesForm = new Form(UPDATES);

    private Display display;
    private Portfolio portfolio;
    private Timer timer;
    private Thread worker;

    /** The stocks on offer. Its title says what they are being picked for. */
    private List picker;
    private String picked;

    public StockTracker() {
        whatIfForm.append(paid);
        whatIfForm.append(shares);
        updatesForm.append(interval);
        mainMenu.addCommand(exit);
        equip(alertMenu, null);
        equip(settingsMenu, null);
        equip(symbolBox, done);
        equip(alertBox, done);
        equip(whatIfForm, done);
        equip(updatesForm, done);
    }

    protected void startApp() throws MIDletStateChangeException {
        display = Display.getDisplay(this);
        try {
            if (portfolio == null) {
                portfolio = new Portfolio(getAppProperty("Stock-Server"));
            }
            updateTicker();
            schedule();
        } catch (RecordStoreException e) {
            throw new MIDletStateChangeException(e.toString());
        }
        display.setCurrent(mainMenu);
    }

    protected void pauseApp() {
        timer.cancel();
    }

    protected void destroyApp(boolean unconditional) {
        timer.cancel();
        System.out.println("ticker: " + ticker.getString());
        try {
            portfolio.close();
        } catch (RecordStoreException e) {
            System.out.println("error: " + e);
        }
    }

    /** Commands may use the network, so each runs on its own thread, one at a time. */
    public void commandAction(final Command command, final Displayable source) {
        if (worker != null && worker.isAlive()) {
            return;
        }
        worker = new Thread() {
            public void run() {
                try {
                    perform(command, source);
                } catch (NumberFormatException e) {
                    tell("That is not a number", AlertType.ERROR, source);
                } catch (RecordStoreException e) {
                    tell("error: " + e, AlertType.ERROR, mainMenu);
                }
            }
        };
        worker.start();
    }

    private void perform(Command command, Displayable source) throws RecordStoreException {
        if (command == exit) {
            destroyApp(true);
            notifyDestroyed();
        } else if (command == home) {
            display.setCurrent(mainMenu);
        } else if (command == back) {
            display.setCurrent(parentOf(source));
        } else if (source == picker) {
            pick(picker.getTitle());
        } else if (command == List.SELECT_COMMAND) {
            List menu = (List) source;
            open(menu.getString(menu.getSelectedIndex()));
        } else if (source == symbolBox) {
            addStock(symbolBox.getString().trim().toUpperCase());
        } else if (source == alertBox) {
            int price = Price.parse(alertBox.getString());
            portfolio.setAlert(picked, price);
            tell("Watching " + picked + " for " + Price.format(price), AlertType.CONFIRMATION, alertMenu);
        } else if (source == whatIfForm) {
            long gain = (long) (portfolio.quote(picked).price - Price.parse(paid.getString()))
                    * Integer.parseInt(shares.getString());
            tell("Selling " + shares.getString() + " " + picked + (gain < 0 ? " loses " : " gains ")
                    + Price.format(Math.abs(gain)), AlertType.INFO, whatIfForm);
        } else if (source == updatesForm) {
            int choice = interval.getSelectedIndex();
            portfolio.setIntervalSeconds(INTERVAL_SECONDS[choice]);
            tell("Updating every " + INTERVALS[choice], AlertType.CONFIRMATION, settingsMenu);
            schedule();
        }
    }

    private Displayable parentOf(Displayable screen) {
        String title = screen.getTitle();
        if (screen == symbolBox || screen == updatesForm || title.equals(REMOVE_STOCKS)) {
            return settingsMenu;
        }
        if (title.equals(ADD_ALERT) || title.equals(REMOVE_ALERTS)) {
            return alertMenu;
        }
        return screen instanceof List ? mainMenu : picker;
    }

    private void open(String entry) throws RecordStoreException {
        if (entry.equals(ALERTS)) {
            display.setCurrent(alertMenu);
        } else if (entry.equals(SETTINGS)) {
            display.setCurrent(settingsMenu);
        } else if (entry.equals(ADD_STOCK)) {
            symbolBox.setString("");
            display.setCurrent(symbolBox);
        } else if (entry.equals(UPDATES)) {
            int seconds = portfolio.intervalSeconds();
            for (int i = 0; i < INTERVAL_SECONDS.length; i++) {
                interval.setSelectedIndex(i, INTERVAL_SECONDS[i] == seconds);
            }
            display.setCurrent(updatesForm);
        } else {
            offerStocks(entry);
        }
    }

    private void offerStocks(String purpose) throws RecordStoreException {
        boolean several = purpose.equals(REMOVE_STOCKS) || purpose.equals(REMOVE_ALERTS);
        picker = new List(purpose, several ? Choice.MULTIPLE : Choice.IMPLICIT);
        Quote[] quotes = portfolio.quotes();
        for (int i = 0; i < quotes.length; i++) {
            if (!purpose.equals(REMOVE_ALERTS) || portfolio.alert(quotes[i].symbol) != Price.UNKNOWN) {
                picker.append(quotes[i].symbol, null);
            }
        }
        equip(picker, several ? done : null);
        display.setCurrent(picker);
    }

    private void pick(String purpose) throws RecordStoreException {
        if (purpose.equals(REMOVE_STOCKS) || purpose.equals(REMOVE_ALERTS)) {
            removeTicked(purpose.equals(REMOVE_STOCKS));
            return;
        }
        picked = picker.getString(picker.getSelectedIndex());
        if (purpose.equals(QUOTES)) {
            showQuote(portfolio.quote(picked));
        } else if (purpose.equals(WHAT_IF)) {
            paid.setString("");
            shares.setString("");
            display.setCurrent(whatIfForm);
        } else {
            alertBox.setString(Price.format(portfolio.quote(picked).price));
            display.setCurrent(alertBox);
        }
    }

    private void removeTicked(boolean stocks) throws RecordStoreException {
        StringBuffer notice = new StringBuffer(stocks ? "Removed stocks:" : "Removed alerts:");
        for (int i = 0; i < picker.size(); i++) {
            if (picker.isSelected(i)) {
                String symbol = picker.getString(i);
                if (stocks) {
                    portfolio.remove(symbol);
                } else {
                    portfolio.removeAlert(symbol);
                }
                notice.append(' ').append(symbol);
            }
        }
        updateTicker();
        tell(notice.toString(), AlertType.CONFIRMATION, parentOf(picker));
    }

    private void addStock(String symbol) throws RecordStoreException {
        try {
            Quote quote = portfolio.load(symbol);
            updateTicker();
            tell("Added " + symbol + " at " + Price.format(quote.price), AlertType.CONFIRMATION, settingsMenu);
        } catch (IOException e) {
            tell("Cannot add " + symbol + ": " + e.getMessage(), AlertType.ERROR, settingsMenu);
        }
    }

    private void showQuote(Quote quote) {
        Form form = new Form(quote.symbol);
        form.append(new StringItem("Last trade", Price.format(quote.price) + " at " + quote.time));
        form.append(new StringItem("Change", Price.format(quote.change)));
        form.append(new StringItem("Open", Price.format(quote.open)));
        form.append(new StringItem("Previous close", Price.format(quote.previous)));
        form.append(new StringItem("Year", Price.format(quote.low) + " to " + Price.format(quote.high)));
        equip(form, null);
        display.setCurrent(form);
        System.out.println(quote.symbol + " " + Price.format(quote.price) + " at " + quote.time + ", change "
                + Price.format(quote.change));
    }

    private void schedule() throws RecordStoreException {
        if (timer != null) {
            timer.cancel();
        }
        timer = new Timer();
        timer.schedule(new TimerTask() {
            public void run() {
                try {
                    refresh();
                } catch (RecordStoreException e) {
                    System.out.println("error: " + e);
                }
            }
        }, 0, portfolio.intervalSeconds() * 1000L);
    }

    private void refresh() throws RecordStoreException {
        Quote[] old = portfolio.quotes();
        if (old.length == 0) {
            return;
        }
        long sum = 0;
        for (int i = 0; i < old.length; i++) {
            try {
                Quote quote = portfolio.load(old[i].symbol);
                sum += quote.price;
                checkAlert(quote);
            } catch (IOException e) {
                sum += old[i].price;
                System.out.println("Kept the old quote of " + old[i].symbol + ": " + e.getMessage());
            }
        }
        updateTicker();
        System.out.println("Updated " + old.length + " stocks, sum " + Price.format(sum));
    }

    private void checkAlert(Quote quote) throws RecordStoreException {
        int limit = portfolio.alert(quote.symbol);
        if (limit != Price.UNKNOWN && quote.price >= limit) {
            portfolio.removeAlert(quote.symbol);
            Displayable current = display.getCurrent();
            tell(quote.symbol + " has reached " + Price.format(quote.price), AlertType.ALARM,
                    current instanceof Alert ? mainMenu : current);
        }
    }

    private void updateTicker() throws RecordStoreException {
        Quote[] quotes = portfolio.quotes();
        StringBuffer text = new StringBuffer();
        for (int i = 0; i < quotes.length; i++) {
            text.append(quotes[i].symbol).append(' ').append(Price.format(quotes[i].price));
            text.append(quotes[i].change < 0 ? " (" : " (+").append(Price.format(quotes[i].change)).append(") ");
        }
        ticker.setString(quotes.length == 0 ? "Add stocks under Settings" : text.toString().trim());
    }

    private void tell(String text, AlertType type, Displayable next) {
        Alert alert = new Alert("Stock Tracker", text, null, type);
        alert.setTimeout(NOTICE_MILLIS);
        display.setCurrent(alert, next);
        System.out.println(text);
    }

    private List menu(String title, String[] entries) {
        List menu = new List(title, Choice.IMPLICIT, entries, null);
        menu.setTicker(ticker);
        menu.setCommandListener(this);
        return menu;
    }

    private void equip(Displayable screen, Command action) {
        if (action != null) {
            screen.addCommand(action);
        }
        screen.addCommand(back);
        screen.addCommand(home);
        screen.setTicker(ticker);
        screen.setCommandListener(this);
    }
}
