#pragma once

#include "core/document/Document.h"

#include <QDateTime>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace knotwork {

/// One document's autosave on disk: NAME.knotwork, NAME.origin and NAME.lock in the recovery folder.
/// While its owner lives, the lock keeps other windows from offering it.
class RecoverySlot {
public:
    /// A new, empty slot.
    static std::unique_ptr<RecoverySlot> create(const QString& folder);
    /// The slots whose owners have died, newest first, now locked by the caller.
    static std::vector<std::unique_ptr<RecoverySlot>> abandoned(const QString& folder);

    explicit RecoverySlot(const QString& stem);

    void store(const Scene& scene, const Origin& origin) const;
    void clear() const;

    [[nodiscard]] QString scenePath() const { return m_stem + ".knotwork"; }
    [[nodiscard]] Origin origin() const;
    [[nodiscard]] QDateTime time() const;

private:
    QString m_stem;
    QLockFile m_lock;
};

/// Keeps a document's unsaved work in a slot, writing on a worker. A clean end removes it.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, const QString& folder);
    ~Autosave() override;

    /// How long after an edit the work is written.
    void setDelay(std::chrono::milliseconds delay) { m_delay = delay; }

    /// Carries on in the slot of recovered work, so that this is on disk at every moment.
    void adopt(std::unique_ptr<RecoverySlot> slot);

signals:
    void stored();
    void failed(const QString& message);

private:
    void schedule();
    void write();

    Document& m_document;
    std::unique_ptr<RecoverySlot> m_slot;
    std::chrono::milliseconds m_delay{1000};
    QTimer m_timer;
    QThreadPool m_worker;
};

} // namespace knotwork
