package javax.microedition.io;

import java.io.IOException;
import javax.microedition.pki.Certificate;

/** Nothing is encrypted: a program sees a fixed session, and a certificate made out to the URL's host. */
final class Https extends Http implements HttpsConnection {
    Https(String url, int colon, int mode) {
        super(url, colon, mode, 443);
    }

    public String getProtocol() {
        return "https";
    }

    public SecurityInfo getSecurityInfo() throws IOException {
        connect();
        return new Session(getHost());
    }

    private static final class Session implements SecurityInfo, Certificate {
        private static final long START_OF_2004_MILLIS = 1072915200000L;
        private static final long START_OF_2030_MILLIS = 1893456000000L;

        private final String host;

        Session(String host) {
            this.host = host;
        }

        public Certificate getServerCertificate() {
            return this;
        }

        public String getProtocolName() {
            return "TLS";
        }

        public String getProtocolVersion() {
            return "3.1";
        }

        public String getCipherSuite() {
            return "TLS_RSA_WITH_RC4_128_SHA";
        }

        public String getSubject() {
            return "CN=".concat(host);
        }

        public String getIssuer() {
            return "O=wkheap;CN=Simulated authority";
        }

        public String getType() {
            return "X.509";
        }

        public String getVersion() {
            return "3";
        }

        public String getSigAlgName() {
            return "SHA1withRSA";
        }

        public long getNotBefore() {
            return START_OF_2004_MILLIS;
        }

        public long getNotAfter() {
            return START_OF_2030_MILLIS;
        }

        public String getSerialNumber() {
            return "01";
        }
    }
}
